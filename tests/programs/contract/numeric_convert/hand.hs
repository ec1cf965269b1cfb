-- args: 200000 37
-- Baseline: every conversion is written at fixed types in one loop.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Int (Int16)
import Data.Word (Word8)
import System.Environment (getArgs)

-- Takes 16-bit samples through Double and Float and back to whole numbers in three ways.
process :: Int -> Float -> Int
process !n !gain = go 0 0
  where
    go :: Int -> Int -> Int
    go !i !h
      | i >= n = h
      | otherwise = go (i + 1) (h * 31 + coarse + fromIntegral grey * fine)
      where
        sample = fromIntegral (i * 7919) :: Int16
        level = fromIntegral sample / 32768 :: Double
        loud = gain * realToFrac level :: Float
        back = 0.75 * realToFrac loud :: Double
        coarse = truncate (loud * 1000) :: Int
        grey = fromIntegral (floor (abs back * 100) :: Int) :: Word8
        fine = round (back * 64) :: Int

main :: IO ()
main = do
  [n, sixteenths] <- map read <$> getArgs
  print (process n (fromIntegral sixteenths / 16))
