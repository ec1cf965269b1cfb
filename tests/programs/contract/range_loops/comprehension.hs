-- args: 2 30000 3
-- A single forM_ runs over a list comprehension of index tuples.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad (forM_)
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
smear !cells !rounds !n !width =
  forM_ [(r, i, a, b) | r <- [1 .. rounds], i <- [0 .. n - 1], a <- [1 .. width], b <- [1 .. width]] $
    \(r, i, a, b) -> touch cells r i a b

main :: IO ()
main = do
  [rounds, n, width] <- map read <$> getArgs
  cells <- M.replicate (n + 2 * width) 1
  smear cells rounds n width
  final <- U.unsafeFreeze cells
  print (U.foldl' (\h x -> h * 31 + x) 0 final)
