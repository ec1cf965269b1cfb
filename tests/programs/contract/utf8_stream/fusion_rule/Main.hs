-- args: 40000 10
-- The passes work on a sequence type, and a stream/unstream rule removes the sequences.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.), (.|.))
import qualified Data.ByteString as B
import Data.Char (chr, ord)
import Data.Word (Word8)
import System.Environment (getArgs)

import Utf8

lower :: Char -> Char
lower c
  | c >= 'A' && c <= 'Z' = chr (ord c + 32)
  | otherwise = c

checksum :: Int -> B.ByteString -> Int
checksum start = foldC (\h c -> h * 33 + ord c) start . mapC lower . filterC (/= ' ') . decode

countWide :: B.ByteString -> Int
countWide = foldC (\n _ -> n + 1) 0 . filterC (>= '\x3000') . decode

-- Cells of ten bytes hold one character of each width; now and then a byte is damaged.
sampleByte :: Int -> Word8
sampleByte i
  | noise .&. 0x3f0 == 0 = 0xff
  | otherwise = fromIntegral $ case i `rem` 10 of
      0 -> 0x20 + noise `rem` 90
      1 -> 0xc2 + noise `rem` 30
      3 -> 0xe1 + noise `rem` 12
      6 -> 0xf1 + noise `rem` 3
      _ -> 0x80 .|. (noise .&. 0x3f)
  where
    !noise = (((i * 2654435761) `xor` (i * i)) `shiftR` 11) .&. 0xffff

main :: IO ()
main = do
  [size, rounds] <- map read <$> getArgs
  let !input = fst (B.unfoldrN size (\ !i -> Just (sampleByte i, i + 1)) 0)
      go :: Int -> Int -> Int -> IO ()
      go !r !h !wide
        | r >= rounds = print h >> print wide
        | otherwise =
            let !part = B.drop r input
            in go (r + 1) (checksum h part) (wide + countWide part)
  go 0 5381 0
