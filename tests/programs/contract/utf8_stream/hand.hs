-- args: 40000 10
-- Baseline: each pass has the UTF-8 decoder written into its own loop over the buffer.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftL, shiftR, xor, (.&.), (.|.))
import qualified Data.ByteString as B
import qualified Data.ByteString.Unsafe as B (unsafeUseAsCStringLen)
import Data.Word (Word8)
import Foreign.C.String (CStringLen)
import Foreign.Storable (peekByteOff)
import System.Environment (getArgs)

-- The byte at an offset, or zero past the end.
byte :: CStringLen -> Int -> IO Int
byte (base, size) i
  | i < size = fromIntegral <$> (peekByteOff base i :: IO Word8)
  | otherwise = return 0
{-# INLINE byte #-}

follows :: Int -> Bool
follows b = b .&. 0xc0 == 0x80

extend :: Int -> Int -> Int
extend code b = (code `shiftL` 6) .|. (b .&. 0x3f)

checksum :: Int -> CStringLen -> IO Int
checksum start buffer@(!_, !size) = go 0 start
  where
    go !i !h
      | i >= size = return h
      | otherwise = do
          !a <- byte buffer i
          !b <- byte buffer (i + 1)
          !c <- byte buffer (i + 2)
          !d <- byte buffer (i + 3)
          choose a b c d
      where
        choose !a !b !c !d
          | a < 0x80 = emit a 1
          | a >= 0xc2 && a < 0xe0 && follows b = emit (extend (a .&. 0x1f) b) 2
          | a >= 0xe1 && a < 0xed && follows b && follows c = emit (extend (extend (a .&. 0x0f) b) c) 3
          | a >= 0xf1 && a < 0xf4 && follows b && follows c && follows d =
              emit (extend (extend (extend (a .&. 0x07) b) c) d) 4
          | otherwise = emit 0xfffd 1
        emit !code !width
          | code == 0x20 = go (i + width) h
          | code >= 0x41 && code <= 0x5a = go (i + width) (h * 33 + code + 32)
          | otherwise = go (i + width) (h * 33 + code)

countWide :: CStringLen -> IO Int
countWide buffer@(!_, !size) = go 0 0
  where
    go !i !n
      | i >= size = return n
      | otherwise = do
          !a <- byte buffer i
          !b <- byte buffer (i + 1)
          !c <- byte buffer (i + 2)
          !d <- byte buffer (i + 3)
          choose a b c d
      where
        choose !a !b !c !d
          | a < 0x80 = emit a 1
          | a >= 0xc2 && a < 0xe0 && follows b = emit (extend (a .&. 0x1f) b) 2
          | a >= 0xe1 && a < 0xed && follows b && follows c = emit (extend (extend (a .&. 0x0f) b) c) 3
          | a >= 0xf1 && a < 0xf4 && follows b && follows c && follows d =
              emit (extend (extend (extend (a .&. 0x07) b) c) d) 4
          | otherwise = emit 0xfffd 1
        emit :: Int -> Int -> IO Int
        emit !code !width = go (i + width) (if code >= 0x3000 then n + 1 else n)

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
        | otherwise = do
            let !part = B.drop r input
            h' <- B.unsafeUseAsCStringLen part (checksum h)
            more <- B.unsafeUseAsCStringLen part countWide
            go (r + 1) h' (wide + more)
  go 0 5381 0
