-- args: 200000 2000
-- The caller asks to SPECIALIZE insertWith to ST RealWorld.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.ST (RealWorld, ST, stToIO)
import Data.Bits (shiftR, (.&.))
import Data.Hashable (Hashable)
import Data.Vector.Unboxed (Unbox)
import System.Environment (getArgs)

import Table

{-# SPECIALIZE insertWith :: (Hashable k, Eq k, Unbox k, Unbox v)
                          => Table RealWorld k v -> (v -> v -> v) -> k -> v -> ST RealWorld () #-}

summary :: Table s Int Int -> ST s (Int, Int)
summary table = do
  n <- entries table
  total <- foldTable (\acc key val -> acc + (key + 1) * val) 0 table
  return (n, total)

tally :: Int -> Int -> ST RealWorld (Int, Int)
tally !n !distinct = do
  table <- new
  let go !i !seed
        | i >= n = summary table
        | otherwise = do
            let !key = ((seed `shiftR` 24) .&. 0xffffff) `rem` distinct
                !val = i .&. 15
            insertWith table (+) key val
            go (i + 1) (seed * 2862933555777941757 + 3037000493)
  go 0 n

main :: IO ()
main = do
  [n, distinct] <- map read <$> getArgs
  stToIO (tally n distinct) >>= print
