-- args: 200000 37
-- The conversions are functions that are generic in Integral and RealFrac.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Int (Int16)
import Data.Word (Word8)
import System.Environment (getArgs)

normalise :: (Integral a, Fractional b) => a -> b
normalise sample = fromIntegral sample / 32768

amplify :: (Real a, Fractional b) => b -> a -> b
amplify gain level = gain * realToFrac level

quantise :: (RealFrac a, Integral b) => a -> b
quantise level = truncate (level * 1000)

shade :: (RealFrac a, Integral b) => a -> b
shade level = fromIntegral (floor (abs level * 100) :: Int)

nearest :: (RealFrac a, Integral b) => a -> b
nearest level = round (level * 64)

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
        level = normalise sample :: Double
        loud = amplify gain level :: Float
        back = amplify 0.75 loud :: Double
        coarse = quantise loud :: Int
        grey = shade back :: Word8
        fine = nearest back :: Int

main :: IO ()
main = do
  [n, sixteenths] <- map read <$> getArgs
  print (process n (fromIntegral sixteenths / 16))
