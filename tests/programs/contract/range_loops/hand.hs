-- args: 2 30000 3
-- Baseline: four nested counting loops, each a tail-recursive function.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor)
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import System.Environment (getArgs)

-- Adds to cell i a share of the cell a + b places further on.
touch :: M.IOVector Int -> Int -> Int -> Int -> Int -> IO ()
touch !cells !r !i !a !b = do
  here <- M.read cells i
  there <- M.read cells (i + a + b)
  M.write cells i (here + (there `xor` (r + i)) * a + b)

smear :: M.IOVector Int -> Int -> Int -> Int -> IO ()
smear !cells !rounds !n !width = overRounds 1
  where
    overRounds !r
      | r > rounds = return ()
      | otherwise = overCells r 0
    overCells !r !i
      | i >= n = overRounds (r + 1)
      | otherwise = overRows r i 1
    overRows !r !i !a
      | a > width = overCells r (i + 1)
      | otherwise = overColumns r i a 1
    overColumns !r !i !a !b
      | b > width = overRows r i (a + 1)
      | otherwise = touch cells r i a b >> overColumns r i a (b + 1)

main :: IO ()
main = do
  [rounds, n, width] <- map read <$> getArgs
  cells <- M.replicate (n + 2 * width) 1
  smear cells rounds n width
  final <- U.unsafeFreeze cells
  print (U.foldl' (\h x -> h * 31 + x) 0 final)
