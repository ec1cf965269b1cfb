-- args: 200000 2000
-- The table is generic in monad, key and value, in another module, without pragmas.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.ST (ST, stToIO)
import Data.Bits (shiftR, (.&.))
import System.Environment (getArgs)

import Table

summary :: Table s Int Int -> ST s (Int, Int)
summary table = do
  n <- entries table
  total <- foldTable (\acc key val -> acc + (key + 1) * val) 0 table
  return (n, total)

tally :: Int -> Int -> ST s (Int, Int)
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
