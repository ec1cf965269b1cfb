-- args: 200000 11
-- Each result folds a list comprehension.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import Data.List (foldl')
import System.Environment (getArgs)

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
total :: Int -> Int -> Int
total !n !salt =
  sum [((j * j) `xor` salt) .&. 0xffff | i <- [1 .. n], i .&. 5 /= 0, j <- [i .. i + i .&. 7]]

oddDigest :: Int -> Int -> Int
oddDigest !n !salt = foldl' (\h x -> h * 31 + x) 0
  [ x
  | i <- [1 .. n], i .&. 5 /= 0
  , j <- [i .. i + i .&. 7]
  , let x = ((j * j) `xor` salt) .&. 0xffff
  , odd x
  ]

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
