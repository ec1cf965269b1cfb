-- args: 200000 99
-- The record is split into three strict records inside a fourth, each with its own step.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import System.Environment (getArgs)

reading :: Int -> Int -> Int
reading salt i = (((i * i) `xor` (i * 2654435761 + salt)) `shiftR` 17) .&. 0xffff

data Moments = Moments !Int !Int !Int !Int !Int

data Trend = Trend !Int !Int !Int !Int

data Smooth = Smooth !Int !Int !Int !Double !Double

data Figures = Figures !Moments !Trend !Smooth

moments :: Int -> Moments -> Moments
moments x (Moments count total squares low high) =
  Moments (count + 1) (total + x) (squares + x * x) (min low x) (max high x)

trend :: Int -> Trend -> Trend
trend x (Trend previous rises streak longest)
  | x > previous = Trend x (rises + 1) (streak + 1) (max longest (streak + 1))
  | otherwise = Trend x rises 0 longest

smooth :: Int -> Smooth -> Smooth
smooth x (Smooth parity sumA sumB fast slow) =
  Smooth (parity `xor` x) (sumA + x + 1) (sumB + sumA)
         (fast * 0.5 + fromIntegral x) (slow * 0.875 + fromIntegral x)

observe :: Figures -> Int -> Figures
observe (Figures m t s) !x = Figures (moments x m) (trend x t) (smooth x s)

report :: Figures -> [Int]
report (Figures (Moments count total squares low high)
                (Trend previous rises streak longest)
                (Smooth parity sumA sumB fast slow)) =
  [ count, total, squares, low, high, previous, rises, streak, longest
  , parity, sumA, sumB, truncate fast, truncate slow ]

blank :: Figures
blank = Figures (Moments 0 0 0 maxBound minBound) (Trend 0 0 0 0) (Smooth 0 0 0 0 0)

measure :: Int -> Int -> [Int]
measure !n !salt = go 1 blank
  where
    go !i !figures
      | i > n = report figures
      | otherwise = go (i + 1) (observe figures (reading salt i))

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (measure n salt)
