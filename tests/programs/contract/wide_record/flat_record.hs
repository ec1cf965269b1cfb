-- args: 200000 99
-- The figures are one strict record that the loop rebuilds.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE RecordWildCards #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import System.Environment (getArgs)

reading :: Int -> Int -> Int
reading salt i = (((i * i) `xor` (i * 2654435761 + salt)) `shiftR` 17) .&. 0xffff

data Figures = Figures
  { count, total, squares, low, high :: !Int
  , previous, rises, streak, longest :: !Int
  , parity, sumA, sumB :: !Int
  , fast, slow :: !Double
  }

observe :: Figures -> Int -> Figures
observe Figures {..} !x = Figures
  { count = count + 1, total = total + x, squares = squares + x * x
  , low = min low x, high = max high x
  , previous = x, rises = rises + up, streak = streak', longest = max longest streak'
  , parity = parity `xor` x, sumA = sumA + x + 1, sumB = sumB + sumA
  , fast = fast * 0.5 + fromIntegral x, slow = slow * 0.875 + fromIntegral x
  }
  where
    up = if x > previous then 1 else 0
    streak' = up * (streak + 1)

report :: Figures -> [Int]
report Figures {..} =
  [ count, total, squares, low, high, previous, rises, streak, longest
  , parity, sumA, sumB, truncate fast, truncate slow ]

blank :: Figures
blank = Figures 0 0 0 maxBound minBound 0 0 0 0 0 0 0 0 0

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
