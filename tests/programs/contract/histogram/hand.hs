-- args: 8 50000 6
-- Baseline: one first-order counting loop over Word8 symbols in ST.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.ST (ST, runST)
import Data.Bits (bit, shiftR, (.&.))
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import Data.Word (Word8)
import System.Environment (getArgs)

histogram :: Int -> U.Vector Word8 -> U.Vector Int
histogram bits input = runST $ do
  bins <- M.replicate (bit bits) 0
  countFrom bins input 0
  U.unsafeFreeze bins

countFrom :: M.MVector s Int -> U.Vector Word8 -> Int -> ST s ()
countFrom !bins !input !i
  | i >= U.length input = return ()
  | otherwise = do
      let !slot = fromIntegral (U.unsafeIndex input i)
      seen <- M.read bins slot
      M.write bins slot (seen + 1)
      countFrom bins input (i + 1)

symbols :: Int -> Int -> U.Vector Word8
symbols bits size =
  U.generate size (\i -> fromIntegral (((i * i * 40503 + i * 7) `shiftR` 9) .&. (bit bits - 1)))

digest :: Int -> U.Vector Int -> Int
digest = U.foldl' (\h c -> (h * 31 + c) `rem` 1000000007)

main :: IO ()
main = do
  [bits, size, rounds] <- map read <$> getArgs
  let !input = symbols bits size
      go :: Int -> Int -> IO ()
      go !r !h
        | r >= rounds = print h
        | otherwise = go (r + 1) (digest h (histogram bits (U.drop r input)))
  go 0 0
