-- | Assembling byte strings from small parts, each of which is copied once.
module Data.ByteString.Builder
  ( Builder, char7, char8, string7, string8, shortByteString, byteStringHex, lazyByteStringHex
  , wordDec, wordHex, intDec, integerDec, floatBE, floatLE, floatDec, floatHexFixed, doubleBE
  , doubleLE, doubleDec, doubleHexFixed, int8, int8Dec, int8HexFixed, int16BE, int16LE, int16Dec
  , int16HexFixed, int32BE, int32LE, int32Dec, int32HexFixed, int64BE, int64LE, int64Dec
  , int64HexFixed, word8, word8Dec, word8HexFixed, word8Hex, word16BE, word16LE, word16Dec
  , word16HexFixed, word16Hex, word32BE, word32LE, word32Dec, word32HexFixed, word32Hex, word64BE
  , word64LE, word64Dec, word64HexFixed, word64Hex, toLazyByteString, hPutBuilder, byteString
  , lazyByteString, charUtf8, stringUtf8
  ) where

import Control.Monad (when)
import Data.Bits
import qualified Data.ByteString as S
import Data.ByteString.Builder.Internal
import Data.ByteString.Internal.Type (c2w)
import qualified Data.ByteString.Lazy as L
import Data.ByteString.Short (ShortByteString, fromShort)
import Data.Int
import Data.Word
import Foreign.Storable (pokeElemOff)
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import GHC.Ptr (plusPtr)

-- | So many bytes, each a function of its index.
fixed :: Int -> (Int -> Word8) -> Builder
fixed size byteAt = bounded size (\p ->
  let go !at = when (at < size) (pokeElemOff p at (byteAt at) >> go (at + 1))
  in go 0 >> (return $! plusPtr p size))
{-# INLINE fixed #-}

-- | The low bytes of a word in either order, or its low hexadecimal digits.
bigEndian, littleEndian, hexFixed :: Int -> Word -> Builder
bigEndian size !w = fixed size (\at -> fromIntegral (unsafeShiftR w (8 * (size - 1 - at))))
littleEndian size !w = fixed size (\at -> fromIntegral (unsafeShiftR w (8 * at)))
hexFixed size !w = fixed size (\at -> hexDigit (fromIntegral (unsafeShiftR w (4 * (size - 1 - at))) .&. 15))

hexDigit :: Word8 -> Word8
hexDigit digit = digit + if digit < 10 then 48 else 87

-- | The low seven or eight bits of a character.
char7, char8 :: Char -> Builder
char7 c = word8 (c2w c .&. 0x7F)
char8 c = word8 (c2w c)

string7, string8 :: String -> Builder
string7 = foldMap char7
string8 = foldMap char8

shortByteString :: ShortByteString -> Builder
shortByteString = byteString . fromShort

byteStringHex :: S.ByteString -> Builder
byteStringHex = S.foldr ((<>) . word8HexFixed) mempty

lazyByteStringHex :: L.ByteString -> Builder
lazyByteStringHex = foldMap byteStringHex . L.toChunks

-- | In decimal or hexadecimal, with no leading zeros.
wordDec, wordHex :: Word -> Builder
wordDec w = bounded 20 (\p ->
  let size = measure 1 10
      measure !n !limit = if n < 20 && w >= limit then measure (n + 1) (limit * 10) else n
      go !at !rest = case quotRem rest 10 of
        (higher, digit) -> pokeElemOff p at (48 + fromIntegral digit) >> when (at > 0) (go (at - 1) higher)
  in go (size - 1) w >> (return $! plusPtr p size))
wordHex w = hexFixed (max 1 ((67 - countLeadingZeros w) `quot` 4)) w

intDec :: Int -> Builder
intDec n = if n < 0 then char7 '-' <> wordDec (fromIntegral (negate n)) else wordDec (fromIntegral n)

integerDec :: Integer -> Builder
integerDec = string7 . show

floatBE, floatLE, floatDec, floatHexFixed :: Float -> Builder
floatBE = word32BE . castFloatToWord32
floatLE = word32LE . castFloatToWord32
floatDec = string7 . show
floatHexFixed = word32HexFixed . castFloatToWord32

doubleBE, doubleLE, doubleDec, doubleHexFixed :: Double -> Builder
doubleBE = word64BE . castDoubleToWord64
doubleLE = word64LE . castDoubleToWord64
doubleDec = string7 . show
doubleHexFixed = word64HexFixed . castDoubleToWord64

int8, int8Dec, int8HexFixed :: Int8 -> Builder
int8 = littleEndian 1 . fromIntegral
int8Dec = intDec . fromIntegral
int8HexFixed = hexFixed 2 . fromIntegral

int16BE, int16LE, int16Dec, int16HexFixed :: Int16 -> Builder
int16BE = bigEndian 2 . fromIntegral
int16LE = littleEndian 2 . fromIntegral
int16Dec = intDec . fromIntegral
int16HexFixed = hexFixed 4 . fromIntegral

int32BE, int32LE, int32Dec, int32HexFixed :: Int32 -> Builder
int32BE = bigEndian 4 . fromIntegral
int32LE = littleEndian 4 . fromIntegral
int32Dec = intDec . fromIntegral
int32HexFixed = hexFixed 8 . fromIntegral

int64BE, int64LE, int64Dec, int64HexFixed :: Int64 -> Builder
int64BE = bigEndian 8 . fromIntegral
int64LE = littleEndian 8 . fromIntegral
int64Dec = intDec . fromIntegral
int64HexFixed = hexFixed 16 . fromIntegral

word8, word8Dec, word8HexFixed, word8Hex :: Word8 -> Builder
word8 = littleEndian 1 . fromIntegral
word8Dec = wordDec . fromIntegral
word8HexFixed = hexFixed 2 . fromIntegral
word8Hex = wordHex . fromIntegral

word16BE, word16LE, word16Dec, word16HexFixed, word16Hex :: Word16 -> Builder
word16BE = bigEndian 2 . fromIntegral
word16LE = littleEndian 2 . fromIntegral
word16Dec = wordDec . fromIntegral
word16HexFixed = hexFixed 4 . fromIntegral
word16Hex = wordHex . fromIntegral

word32BE, word32LE, word32Dec, word32HexFixed, word32Hex :: Word32 -> Builder
word32BE = bigEndian 4 . fromIntegral
word32LE = littleEndian 4 . fromIntegral
word32Dec = wordDec . fromIntegral
word32HexFixed = hexFixed 8 . fromIntegral
word32Hex = wordHex . fromIntegral

word64BE, word64LE, word64Dec, word64HexFixed, word64Hex :: Word64 -> Builder
word64BE = bigEndian 8 . fromIntegral
word64LE = littleEndian 8 . fromIntegral
word64Dec = wordDec . fromIntegral
word64HexFixed = hexFixed 16 . fromIntegral
word64Hex = wordHex . fromIntegral
