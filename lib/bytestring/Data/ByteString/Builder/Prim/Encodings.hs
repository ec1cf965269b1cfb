-- | The encodings of numbers and characters. Every target is little-endian.
module Data.ByteString.Builder.Prim.Encodings
  ( char7, char8, word8, word8HexFixed, int8, int8HexFixed, word16LE, word16BE, word16HexFixed, int16LE
  , int16BE, int16HexFixed, word32LE, word32BE, word32HexFixed, int32LE, int32BE, int32HexFixed, word64LE
  , word64BE, word64HexFixed, int64LE, int64BE, int64HexFixed, floatLE, floatBE, floatHexFixed, doubleLE
  , doubleBE, doubleHexFixed, word16Host, int16Host, word32Host, int32Host, word64Host, int64Host, wordHost
  , intHost, floatHost, doubleHost, word8Dec, word8Hex, int8Dec, word16Dec, word16Hex, int16Dec, word32Dec
  , word32Hex, int32Dec, word64Dec, word64Hex, int64Dec, wordDec, wordHex, intDec, charUtf8
  ) where

import Control.Monad (when)
import Data.Bits
import Data.ByteString.Builder.Prim.Internal
import Data.ByteString.Internal.Type (c2w)
import Data.Char (ord)
import Data.Int
import Data.Word
import Foreign.Ptr (Ptr, plusPtr)
import Foreign.Storable (poke, pokeElemOff)
import GHC.Float (castDoubleToWord64, castFloatToWord32)

-- | In decimal or hexadecimal with no leading zeros, given the greatest size.
unsigned, signed, hex :: Integral a => Size -> BoundedPrim a
unsigned bound = boundedPrim bound (\x p -> writeDecimal (fromIntegral x) p)
signed bound = boundedPrim bound (\x p -> writeSigned (fromIntegral x) p)
hex bound = boundedPrim bound (\x p ->
  let w = fromIntegral x
      digits = max 1 ((67 - countLeadingZeros w) `quot` 4)
  in plusPtr p digits <$ writeHex digits w p)
{-# INLINE unsigned #-}
{-# INLINE signed #-}
{-# INLINE hex #-}

-- | So many of the low hexadecimal digits.
hexFixed :: Integral a => Size -> FixedPrim a
hexFixed digits = fixedPrim digits (\x p -> writeHex digits (fromIntegral x) p)
{-# INLINE hexFixed #-}

writeHex :: Int -> Word -> Ptr Word8 -> IO ()
writeHex !digits !w !p = when (digits > 0) $ do
  let digit = fromIntegral w .&. 15
  pokeElemOff p (digits - 1) (digit + if digit < 10 then 48 else 87)
  writeHex (digits - 1) (unsafeShiftR w 4) p

writeDecimal :: Word -> Ptr Word8 -> IO (Ptr Word8)
writeDecimal !w !p = go (digits - 1) w >> (return $! plusPtr p digits)
  where
    !digits = measure 1 10
    measure !n !limit = if n < 20 && w >= limit then measure (n + 1) (limit * 10) else n
    go !at !rest = case quotRem rest 10 of
      (higher, digit) -> pokeElemOff p at (48 + fromIntegral digit) >> when (at > 0) (go (at - 1) higher)
{-# NOINLINE writeDecimal #-}

writeSigned :: Int -> Ptr Word8 -> IO (Ptr Word8)
writeSigned n p
  | n < 0 = poke p (c2w '-') >> writeDecimal (fromIntegral (negate n)) (plusPtr p 1)
  | otherwise = writeDecimal (fromIntegral n) p

charUtf8 :: BoundedPrim Char
charUtf8 = boundedPrim 4 (\c p -> if c < '\x80' then runB (toB char8) c p else writeWide (ord c) p)

writeWide :: Int -> Ptr Word8 -> IO (Ptr Word8)
writeWide code p
  | code < 0x800 = follow 1 0 >> lead 0xC0 1
  | code < 0x10000 = follow 1 6 >> follow 2 0 >> lead 0xE0 2
  | otherwise = follow 1 12 >> follow 2 6 >> follow 3 0 >> lead 0xF0 3
  where
    lead mark more = poke p (mark .|. fromIntegral (unsafeShiftR code (6 * more))) >> (return $! plusPtr p (more + 1))
    follow at by = pokeElemOff p at (0x80 .|. fromIntegral (unsafeShiftR code by) .&. 0x3F)
{-# NOINLINE writeWide #-}

-- | The low seven or eight bits of a character.
char7, char8 :: FixedPrim Char
char7 = (.&. 0x7F) . c2w >$< word8
char8 = c2w >$< word8

word8, word8HexFixed :: FixedPrim Word8
word8 = storableToF
word8HexFixed = hexFixed 2

int8, int8HexFixed :: FixedPrim Int8
int8 = storableToF
int8HexFixed = hexFixed 2

word16LE, word16BE, word16Host, word16HexFixed :: FixedPrim Word16
word16LE = storableToF
word16BE = byteSwap16 >$< storableToF
word16Host = storableToF
word16HexFixed = hexFixed 4

int16LE, int16BE, int16Host, int16HexFixed :: FixedPrim Int16
int16LE = storableToF
int16BE = fromIntegral >$< word16BE
int16Host = storableToF
int16HexFixed = hexFixed 4

word32LE, word32BE, word32Host, word32HexFixed :: FixedPrim Word32
word32LE = storableToF
word32BE = byteSwap32 >$< storableToF
word32Host = storableToF
word32HexFixed = hexFixed 8

int32LE, int32BE, int32Host, int32HexFixed :: FixedPrim Int32
int32LE = storableToF
int32BE = fromIntegral >$< word32BE
int32Host = storableToF
int32HexFixed = hexFixed 8

word64LE, word64BE, word64Host, word64HexFixed :: FixedPrim Word64
word64LE = storableToF
word64BE = byteSwap64 >$< storableToF
word64Host = storableToF
word64HexFixed = hexFixed 16

int64LE, int64BE, int64Host, int64HexFixed :: FixedPrim Int64
int64LE = storableToF
int64BE = fromIntegral >$< word64BE
int64Host = storableToF
int64HexFixed = hexFixed 16

wordHost :: FixedPrim Word
wordHost = storableToF

intHost :: FixedPrim Int
intHost = storableToF

floatLE, floatBE, floatHost, floatHexFixed :: FixedPrim Float
floatLE = storableToF
floatBE = castFloatToWord32 >$< word32BE
floatHost = storableToF
floatHexFixed = castFloatToWord32 >$< word32HexFixed

doubleLE, doubleBE, doubleHost, doubleHexFixed :: FixedPrim Double
doubleLE = storableToF
doubleBE = castDoubleToWord64 >$< word64BE
doubleHost = storableToF
doubleHexFixed = castDoubleToWord64 >$< word64HexFixed

word8Dec, word8Hex :: BoundedPrim Word8
word8Dec = unsigned 3
word8Hex = hex 2

int8Dec :: BoundedPrim Int8
int8Dec = signed 4

word16Dec, word16Hex :: BoundedPrim Word16
word16Dec = unsigned 5
word16Hex = hex 4

int16Dec :: BoundedPrim Int16
int16Dec = signed 6

word32Dec, word32Hex :: BoundedPrim Word32
word32Dec = unsigned 10
word32Hex = hex 8

int32Dec :: BoundedPrim Int32
int32Dec = signed 11

word64Dec, word64Hex :: BoundedPrim Word64
word64Dec = unsigned 20
word64Hex = hex 16

int64Dec :: BoundedPrim Int64
int64Dec = signed 20

wordDec, wordHex :: BoundedPrim Word
wordDec = unsigned 20
wordHex = hex 16

intDec :: BoundedPrim Int
intDec = signed 20
