-- args: 200000 5
-- Baseline: the recurrence is written out once for each of the three number systems.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

weight :: Int -> Int -> Int
weight salt i = ((i * i) `xor` salt) .&. 255

-- The weight of all ways up a staircase, by steps of one and of two.
cheapest, counted :: Int -> Int -> Int
cheapest !n !salt = go 1 1 1
  where
    go !i !older !newer
      | i > n = newer
      | otherwise =
          let !w = weight salt i
          in go (i + 1) newer (min (newer + w) (older + 256 - w))
counted !n !salt = go 1 1 1
  where
    go !i !older !newer
      | i > n = newer
      | otherwise =
          let !w = weight salt i
          in go (i + 1) newer (add (mul newer w) (mul older (256 - w)))

derived :: Int -> Int -> (Int, Int)
derived !n !salt = go 1 1 1 1 1
  where
    go !i !older !older' !newer !newer'
      | i > n = (newer, newer')
      | otherwise =
          let !w = weight salt i
              !v = 256 - w
          in go (i + 1) newer newer'
                (add (mul newer w) (mul older v))
                (add (add newer (mul newer' w)) (add older (mul older' v)))

add, mul :: Int -> Int -> Int
add a b = if a + b >= 1000003 then a + b - 1000003 else a + b
mul a b = (a * b) `rem` 1000003

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (cheapest n salt)
  print (counted n (salt + 1))
  print (derived n (salt + 2))
