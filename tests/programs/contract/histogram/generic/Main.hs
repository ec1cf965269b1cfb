-- args: 8 50000 6
-- Counting is generic in monad, symbol and counter, in another module, without pragmas.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (bit, shiftR, (.&.))
import qualified Data.Vector.Unboxed as U
import Data.Word (Word8)
import System.Environment (getArgs)

import Tally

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
