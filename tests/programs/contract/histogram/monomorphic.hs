-- args: 8 50000 6
-- The increment is a function of its own, folded over the input, at fixed types.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad.ST (ST, runST)
import Data.Bits (bit, shiftR, (.&.))
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import Data.Word (Word8)
import System.Environment (getArgs)

increment :: M.MVector s Int -> Word8 -> ST s (M.MVector s Int)
increment bins symbol = do
  let slot = fromIntegral symbol
  seen <- M.read bins slot
  M.write bins slot (seen + 1)
  return bins

histogram :: Int -> U.Vector Word8 -> U.Vector Int
histogram bits input = runST $ do
  bins <- M.replicate (bit bits) 0
  U.foldM' increment bins input >>= U.unsafeFreeze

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
