-- args: 200000 11
-- The lists are written in do notation with guard.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad (guard)
import Data.Bits (xor, (.&.))
import Data.List (foldl')
import System.Environment (getArgs)

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
total :: Int -> Int -> Int
total !n !salt = sum $ do
  i <- [1 .. n]
  guard (i .&. 5 /= 0)
  j <- [i .. i + i .&. 7]
  return (((j * j) `xor` salt) .&. 0xffff)

oddDigest :: Int -> Int -> Int
oddDigest !n !salt = foldl' (\h x -> h * 31 + x) 0 $ do
  i <- [1 .. n]
  guard (i .&. 5 /= 0)
  x <- (\j -> ((j * j) `xor` salt) .&. 0xffff) <$> [i .. i + i .&. 7]
  guard (odd x)
  return x

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
