-- args: 2 30000 3
-- The loops are for_ and mapM_ over ranges in a function that is generic in the monad.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.Primitive (PrimMonad, PrimState)
import Data.Bits (xor)
import Data.Foldable (for_)
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import System.Environment (getArgs)

-- Adds to cell i a share of the cell a + b places further on.
touch :: PrimMonad m => M.MVector (PrimState m) Int -> Int -> Int -> Int -> Int -> m ()
touch !cells !r !i !a !b = do
  here <- M.read cells i
  there <- M.read cells (i + a + b)
  M.write cells i (here + (there `xor` (r + i)) * a + b)

smear :: PrimMonad m => M.MVector (PrimState m) Int -> Int -> Int -> Int -> m ()
smear !cells !rounds !n !width = mapM_ pass [1 .. rounds]
  where
    pass r = for_ [0 .. n - 1] (cell r)
    cell r i = for_ [1 .. width] (\a -> mapM_ (touch cells r i a) [1 .. width])

main :: IO ()
main = do
  [rounds, n, width] <- map read <$> getArgs
  cells <- M.replicate (n + 2 * width) 1
  smear cells rounds n width
  final <- U.unsafeFreeze cells
  print (U.foldl' (\h x -> h * 31 + x) 0 final)
