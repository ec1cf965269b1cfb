-- args: 200000 11
-- Both results call one top-level function that produces the list.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import Data.List (foldl')
import System.Environment (getArgs)

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
values :: Int -> Int -> [Int]
values !n !salt =
  [((j * j) `xor` salt) .&. 0xffff | i <- [1 .. n], i .&. 5 /= 0, j <- [i .. i + i .&. 7]]

total :: Int -> Int -> Int
total n salt = sum (values n salt)

oddDigest :: Int -> Int -> Int
oddDigest n salt = foldl' (\h x -> h * 31 + x) 0 (filter odd (values n salt))

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
