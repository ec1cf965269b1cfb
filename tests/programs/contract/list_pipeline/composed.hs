-- args: 200000 11
-- Each result is one composition of filter, concatMap, map and a fold.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import Data.List (foldl')
import System.Environment (getArgs)

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
total :: Int -> Int -> Int
total !n !salt =
  sum . map (\j -> ((j * j) `xor` salt) .&. 0xffff)
      . concatMap (\i -> [i .. i + i .&. 7])
      . filter (\i -> i .&. 5 /= 0)
      $ [1 .. n]

oddDigest :: Int -> Int -> Int
oddDigest !n !salt =
  foldl' (\h x -> h * 31 + x) 0
    . filter odd
    . map (\j -> ((j * j) `xor` salt) .&. 0xffff)
    . concatMap (\i -> [i .. i + i .&. 7])
    . filter (\i -> i .&. 5 /= 0)
    $ [1 .. n]

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
