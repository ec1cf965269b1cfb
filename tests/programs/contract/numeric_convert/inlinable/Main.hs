-- args: 200000 37
-- The generic functions in the other module are INLINABLE.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Int (Int16)
import Data.Word (Word8)
import System.Environment (getArgs)

import Convert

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
