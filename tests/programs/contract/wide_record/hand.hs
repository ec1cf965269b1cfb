-- args: 200000 99
-- Baseline: fourteen running figures are the arguments of one loop.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import System.Environment (getArgs)

reading :: Int -> Int -> Int
reading salt i = (((i * i) `xor` (i * 2654435761 + salt)) `shiftR` 17) .&. 0xffff

measure :: Int -> Int -> [Int]
measure !n !salt = go 1 0 0 0 maxBound minBound 0 0 0 0 0 0 0 0 0
  where
    go :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
       -> Int -> Int -> Int -> Double -> Double -> [Int]
    go !i !count !total !squares !low !high !previous !rises !streak !longest
       !parity !sumA !sumB !fast !slow
      | i > n =
          [ count, total, squares, low, high, previous, rises, streak, longest
          , parity, sumA, sumB, truncate fast, truncate slow ]
      | otherwise =
          let !x = reading salt i
              !up = if x > previous then 1 else 0
              !streak' = up * (streak + 1)
          in go (i + 1) (count + 1) (total + x) (squares + x * x) (min low x) (max high x)
                x (rises + up) streak' (max longest streak')
                (parity `xor` x) (sumA + x + 1) (sumB + sumA)
                (fast * 0.5 + fromIntegral x) (slow * 0.875 + fromIntegral x)

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (measure n salt)
