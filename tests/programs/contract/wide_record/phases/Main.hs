-- args: 200000 99
-- Three functions in another module each update some fields of the record.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE RecordWildCards #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import System.Environment (getArgs)

import Figures

reading :: Int -> Int -> Int
reading salt i = (((i * i) `xor` (i * 2654435761 + salt)) `shiftR` 17) .&. 0xffff

observe :: Figures -> Int -> Figures
observe figures !x = smooth x (trend x (moments x figures))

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
