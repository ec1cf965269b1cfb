-- found-by: heap
-- says: list cell
-- fix: sum xs `div` length xs ==> uncurry div (foldl' (\(!s, !n) x -> (s + x, n + 1)) (0, 0) xs)
-- removes: residency
import Data.List (foldl')

mean :: [Int] -> Int
mean xs = sum xs `div` length xs

samples :: Int -> Int -> [Int]
samples 0 _ = []
samples n !seed = seed : samples (n - 1) (mix seed n) -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \count -> print (mean (samples (read count) 1))
