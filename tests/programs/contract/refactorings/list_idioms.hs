-- args: 1000000
-- max-alloc: 80000
-- Everyday list code whose lists each have one consumer.
import Control.Monad
import Data.Char
import Data.List
import Data.Maybe
import System.Environment (getArgs)

triples :: Int -> [(Int, Int, Int)]
triples n = [(a, b, c) | c <- [1 .. n], b <- [1 .. c], a <- [1 .. b], a * a + b * b == c * c]

digitsOf :: Int -> [Int]
digitsOf = unfoldr (\n -> if n == 0 then Nothing else Just (n `rem` 10, n `quot` 10))

isPrime :: Int -> Bool
isPrime n = n > 1 && all (\d -> n `rem` d /= 0) (takeWhile (\d -> d * d <= n) [2 ..])

collatz :: Int -> Int
collatz = length . takeWhile (/= 1) . iterate (\n -> if even n then n `div` 2 else 3 * n + 1)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (length (triples (n `div` 5000)))
  print (sum (concatMap digitsOf [1 .. n]))
  print (length (filter isPrime [1 .. n `div` 10]))
  print (maximum [(collatz i, i) | i <- [1 .. n `div` 100]])
  print (sum (zipWith (*) [1 .. n] (cycle [1, -1])))
  print (sum (zipWith (\a b -> a * b `mod` 3) [1 .. n] [n, n - 1 ..]))
  print (sum (catMaybes [if even i then Just (i * 2) else Nothing | i <- [2 .. n]]))
  print (and [ord (toUpper c) < 91 | _ <- [1 .. n `div` 26], c <- ['a' .. 'z']])
  print (foldl' (+) 0 (do { x <- [1 .. n `div` 10]; y <- [x, x + 2 .. x + 18]; guard (y `mod` 3 == 0); return (x * y) }))
  print (last (scanl' (+) 0 [3 .. n]), sum (drop 5 [4 .. n]), sum (dropWhile (< 9) [5 .. n]))
  print (sum [x * 0.5 | x <- [1, 2 .. fromIntegral n :: Double]])
  print (findIndex (> n * 9) (map (* 10) [1 ..]), elemIndex n [0 ..], lookup n (zip [0 ..] [7 :: Int ..]))
