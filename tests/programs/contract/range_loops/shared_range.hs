-- args: 2 30000 3
-- The two innermost loops run over one short range that is bound once and shared.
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
  forM_ [1 .. rounds] $ \r ->
    forM_ [0 .. n - 1] $ \i ->
      forM_ window $ \a ->
        forM_ window $ \b ->
          touch cells r i a b
  where
    window = [1 .. width]

main :: IO ()
main = do
  [rounds, n, width] <- map read <$> getArgs
  cells <- M.replicate (n + 2 * width) 1
  smear cells rounds n width
  final <- U.unsafeFreeze cells
  print (U.foldl' (\h x -> h * 31 + x) 0 final)
