-- args: 32000 10
-- Baseline: a state machine of first-order loops over offsets into the buffer.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import qualified Data.ByteString as B
import qualified Data.ByteString.Unsafe as B (unsafeUseAsCStringLen)
import Data.Word (Word8)
import Foreign.C.String (CStringLen)
import Foreign.Storable (peekByteOff)
import System.Environment (getArgs)

lower, digit :: Int -> Bool
lower b = b >= 97 && b <= 122
digit b = b >= 48 && b <= 57

-- Hashes entries such as "abc=-12,34,567;". Where no entry starts, one byte is hashed instead.
digest :: Int -> CStringLen -> IO Int
digest !seed (!base, !size) = entry seed 0
  where
    at :: Int -> IO Int
    at i = if i < size then fromIntegral <$> (peekByteOff base i :: IO Word8) else return (-1)
    {-# INLINE at #-}
    entry !h !i
      | i >= size = return h
      | otherwise = do
          b <- at i
          if lower b then name h i b (i + 1) else junk h i
    junk !h !from = do
      b <- at from
      entry (h * 31 + b) (from + 1)
    name !h !from !key !i = do
      b <- at i
      case b of
        61 -> number h from key 0 (i + 1)
        _ | lower b -> name h from (key * 26 + b) (i + 1)
          | otherwise -> junk h from
    number !h !from !key !total !i = do
      b <- at i
      if b == 45 then natural h from key total (-1) (i + 1) else natural h from key total 1 i
    natural !h !from !key !total !sign !i = do
      b <- at i
      if digit b then digits h from key total sign (b - 48) (i + 1) else junk h from
    digits !h !from !key !total !sign !n !i = do
      b <- at i
      case b of
        44 -> number h from key (total + sign * n) (i + 1)
        59 -> entry (h * 31 + key * (total + sign * n)) (i + 1)
        _ | digit b -> digits h from key total sign (n * 10 + b - 48) (i + 1)
          | otherwise -> junk h from

sampleByte :: Int -> Word8
sampleByte i
  | noise .&. 0x7f0 == 0 = 63
  | otherwise = fromIntegral $ case i .&. 15 of
      3 -> 61
      4 | odd noise -> 45
      8 -> 44
      11 | odd noise -> 44
      15 -> 59
      k | k < 3 -> 97 + noise `rem` 26
        | otherwise -> 48 + noise `rem` 10
  where
    !noise = (((i * 2654435761) `xor` (i * i)) `shiftR` 11) .&. 0xffff

main :: IO ()
main = do
  [size, rounds] <- map read <$> getArgs
  let !input = fst (B.unfoldrN size (\ !i -> Just (sampleByte i, i + 1)) 0)
      go :: Int -> Int -> IO ()
      go !r !h
        | r >= rounds = print h
        | otherwise = B.unsafeUseAsCStringLen (B.drop r input) (digest h) >>= go (r + 1)
  go 0 1
