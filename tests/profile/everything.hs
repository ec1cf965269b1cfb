-- Makes every kind of object, and keeps some of each alive across many collections.
import Control.Exception
import Control.Monad
import Data.Array
import Data.Array.Unboxed (UArray)
import qualified Data.Array.Unboxed as Unboxed
import Data.IORef
import qualified Data.Map as Map
import Foreign

data Kept = Kept
  { later :: Integer
  , halves :: ([Int], [Int])
  , function :: !(Int -> Int -> Int)
  , partial :: !(Int -> Int)
  , variable :: !(IORef Double)
  , boxed :: !(Array Int Int)
  , unboxed :: !(UArray Int Int)
  , wide :: [Int]
  }

{-# NOINLINE make #-}
make :: (Int -> Int -> Int) -> Int -> IO Kept
make f n = do
  cell <- newIORef (fromIntegral n)
  let size = if n `mod` 100 == 0 then 1000 else 3
      !big = maxBound - n
      (front, back) = span (< 3) [1 .. n `mod` 9]
  return $! Kept (3 ^ n) (front, back) (\a b -> a * n + b) (f n) cell (listArray (1, size) [n ..])
    (Unboxed.listArray (1, size) [n ..]) [big]

{-# NOINLINE use #-}
use :: Kept -> IO Int
use kept = do
  number <- readIORef (variable kept)
  failed <- try (evaluate (sum (fst (halves kept)) `div` length (snd (halves kept))))
  stored <- with (partial kept 1) peek
  return $! either (\problem -> length (show (problem :: ArithException))) id failed
    + stored + round number + length (show (later kept))
    + boxed kept ! 2 + unboxed kept Unboxed.! 2 + sum (wide kept) `mod` 7

main :: IO ()
main = do
  latest <- newIORef (+)
  all <- forM [1 .. 600] $ \n -> do
    kept <- readIORef latest >>= \f -> make f n
    writeIORef latest (function kept)
    return kept
  results <- mapM use all
  print (Map.toList (Map.fromListWith (+) [(result `mod` 5, result) | result <- results]))
