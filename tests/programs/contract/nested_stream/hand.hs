-- args: 300000
-- Baseline: the states of both sequences are the arguments of two loops.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

-- Pairs 1..n followed by its multiples of three with the runs k * j, for k in 1..n
-- and j from k mod 8 down to 1, and hashes the pairs until either side ends.
weave :: Int -> Int
weave !n = plain 1 0 0 0
  where
    plain, tripled :: Int -> Int -> Int -> Int -> Int
    plain !i !k !j !h
      | i > n = tripled 1 k j h
      | j > 0 = plain (i + 1) k (j - 1) (h * 31 + (i `xor` (k * j)))
      | k >= n = h
      | otherwise = plain i (k + 1) ((k + 1) .&. 7) h
    tripled !i !k !j !h
      | i > n = h
      | j > 0 = tripled (i + 1) k (j - 1) (h * 31 + ((3 * i) `xor` (k * j)))
      | k >= n = h
      | otherwise = tripled i (k + 1) ((k + 1) .&. 7) h

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (weave n)
