-- args: 200000 11
-- Baseline: two pairs of nested accumulating loops and no lists.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
total :: Int -> Int -> Int
total !n !salt = outer 1 0
  where
    outer !i !acc
      | i > n = acc
      | i .&. 5 /= 0 = inner i i acc
      | otherwise = outer (i + 1) acc
    inner !i !j !acc
      | j > i + i .&. 7 = outer (i + 1) acc
      | otherwise = inner i (j + 1) (acc + ((j * j) `xor` salt) .&. 0xffff)

oddDigest :: Int -> Int -> Int
oddDigest !n !salt = outer 1 0
  where
    outer !i !h
      | i > n = h
      | i .&. 5 /= 0 = inner i i h
      | otherwise = outer (i + 1) h
    inner !i !j !h
      | j > i + i .&. 7 = outer (i + 1) h
      | odd x = inner i (j + 1) (h * 31 + x)
      | otherwise = inner i (j + 1) h
      where
        x = ((j * j) `xor` salt) .&. 0xffff

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
