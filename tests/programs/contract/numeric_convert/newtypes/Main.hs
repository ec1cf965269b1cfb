-- args: 200000 37
-- The samples are newtypes with derived Integral instances.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE GeneralizedNewtypeDeriving #-}
module Main (main) where

import Data.Int (Int16)
import Data.Word (Word8)
import System.Environment (getArgs)

import Convert

newtype Sample = Sample Int16 deriving (Eq, Ord, Enum, Num, Real, Integral)

newtype Grey = Grey Word8 deriving (Eq, Ord, Enum, Num, Real, Integral)

-- Takes 16-bit samples through Double and Float and back to whole numbers in three ways.
process :: Int -> Float -> Int
process !n !gain = go 0 0
  where
    go :: Int -> Int -> Int
    go !i !h
      | i >= n = h
      | otherwise = go (i + 1) (h * 31 + coarse + fromIntegral grey * fine)
      where
        sample = fromIntegral (i * 7919) :: Sample
        level = normalise sample :: Double
        loud = amplify gain level :: Float
        back = amplify 0.75 loud :: Double
        coarse = quantise loud :: Int
        grey = shade back :: Grey
        fine = nearest back :: Int

main :: IO ()
main = do
  [n, sixteenths] <- map read <$> getArgs
  print (process n (fromIntegral sixteenths / 16))
