{-# LANGUAGE MagicHash #-}
-- | Assembling byte strings from small parts, each of which is copied once.
module Data.ByteString.Builder
  ( Builder, toLazyByteString, hPutBuilder, byteString, lazyByteString, shortByteString, byteStringHex
  , lazyByteStringHex, string7, string8, stringUtf8, integerDec, floatDec, doubleDec, char7, char8, word8
  , word8HexFixed, int8, int8HexFixed, word16LE, word16BE, word16HexFixed, int16LE, int16BE, int16HexFixed
  , word32LE, word32BE, word32HexFixed, int32LE, int32BE, int32HexFixed, word64LE, word64BE, word64HexFixed
  , int64LE, int64BE, int64HexFixed, floatLE, floatBE, floatHexFixed, doubleLE, doubleBE, doubleHexFixed
  , word8Dec, word8Hex, int8Dec, word16Dec, word16Hex, int16Dec, word32Dec, word32Hex, int32Dec, word64Dec
  , word64Hex, int64Dec, wordDec, wordHex, intDec, charUtf8
  ) where

import qualified Data.ByteString as S
import Data.ByteString.Builder.Type
import Data.ByteString.Builder.Prim (primBounded, primFixed)
import qualified Data.ByteString.Builder.Prim as Prim
import Data.ByteString.Internal.Type (literal)
import qualified Data.ByteString.Lazy as L
import Data.ByteString.Short.Internal (ShortByteString, copyToPtr)
import qualified Data.ByteString.Short.Internal as Short
import Data.Int
import Data.Word
import GHC.CString (unpackCString#)
import GHC.Num.Integer (Integer (IS))
import GHC.Ptr (plusPtr)

-- | The low seven or eight bits of each character.
string7, string8 :: String -> Builder
string7 text = Prim.primMapListFixed Prim.char7 text
string8 text = Prim.primMapListFixed Prim.char8 text
{-# NOINLINE string7 #-}
{-# NOINLINE string8 #-}

{-# RULES
"string7/literal" forall text. string7 (unpackCString# text) = byteString (literal text)
"string8/literal" forall text. string8 (unpackCString# text) = byteString (literal text)
  #-}

shortByteString :: ShortByteString -> Builder
shortByteString short = bounded size (\p -> plusPtr p size <$ copyToPtr short 0 p size)
  where
    size = Short.length short

byteStringHex :: S.ByteString -> Builder
byteStringHex = Prim.primMapByteStringFixed Prim.word8HexFixed

lazyByteStringHex :: L.ByteString -> Builder
lazyByteStringHex = Prim.primMapLazyByteStringFixed Prim.word8HexFixed

integerDec :: Integer -> Builder
integerDec n@(IS _) = intDec (fromInteger n)
integerDec n = string7 (show n)

floatDec :: Float -> Builder
floatDec = string7 . show

doubleDec :: Double -> Builder
doubleDec = string7 . show

char7, char8, charUtf8 :: Char -> Builder
char7 x = primFixed Prim.char7 x
char8 x = primFixed Prim.char8 x
charUtf8 x = primBounded Prim.charUtf8 x

word8, word8HexFixed, word8Dec, word8Hex :: Word8 -> Builder
word8 x = primFixed Prim.word8 x
word8HexFixed x = primFixed Prim.word8HexFixed x
word8Dec x = primBounded Prim.word8Dec x
word8Hex x = primBounded Prim.word8Hex x

int8, int8HexFixed, int8Dec :: Int8 -> Builder
int8 x = primFixed Prim.int8 x
int8HexFixed x = primFixed Prim.int8HexFixed x
int8Dec x = primBounded Prim.int8Dec x

word16LE, word16BE, word16HexFixed, word16Dec, word16Hex :: Word16 -> Builder
word16LE x = primFixed Prim.word16LE x
word16BE x = primFixed Prim.word16BE x
word16HexFixed x = primFixed Prim.word16HexFixed x
word16Dec x = primBounded Prim.word16Dec x
word16Hex x = primBounded Prim.word16Hex x

int16LE, int16BE, int16HexFixed, int16Dec :: Int16 -> Builder
int16LE x = primFixed Prim.int16LE x
int16BE x = primFixed Prim.int16BE x
int16HexFixed x = primFixed Prim.int16HexFixed x
int16Dec x = primBounded Prim.int16Dec x

word32LE, word32BE, word32HexFixed, word32Dec, word32Hex :: Word32 -> Builder
word32LE x = primFixed Prim.word32LE x
word32BE x = primFixed Prim.word32BE x
word32HexFixed x = primFixed Prim.word32HexFixed x
word32Dec x = primBounded Prim.word32Dec x
word32Hex x = primBounded Prim.word32Hex x

int32LE, int32BE, int32HexFixed, int32Dec :: Int32 -> Builder
int32LE x = primFixed Prim.int32LE x
int32BE x = primFixed Prim.int32BE x
int32HexFixed x = primFixed Prim.int32HexFixed x
int32Dec x = primBounded Prim.int32Dec x

word64LE, word64BE, word64HexFixed, word64Dec, word64Hex :: Word64 -> Builder
word64LE x = primFixed Prim.word64LE x
word64BE x = primFixed Prim.word64BE x
word64HexFixed x = primFixed Prim.word64HexFixed x
word64Dec x = primBounded Prim.word64Dec x
word64Hex x = primBounded Prim.word64Hex x

int64LE, int64BE, int64HexFixed, int64Dec :: Int64 -> Builder
int64LE x = primFixed Prim.int64LE x
int64BE x = primFixed Prim.int64BE x
int64HexFixed x = primFixed Prim.int64HexFixed x
int64Dec x = primBounded Prim.int64Dec x

floatLE, floatBE, floatHexFixed :: Float -> Builder
floatLE x = primFixed Prim.floatLE x
floatBE x = primFixed Prim.floatBE x
floatHexFixed x = primFixed Prim.floatHexFixed x

doubleLE, doubleBE, doubleHexFixed :: Double -> Builder
doubleLE x = primFixed Prim.doubleLE x
doubleBE x = primFixed Prim.doubleBE x
doubleHexFixed x = primFixed Prim.doubleHexFixed x

wordDec, wordHex :: Word -> Builder
wordDec x = primBounded Prim.wordDec x
wordHex x = primBounded Prim.wordHex x

intDec :: Int -> Builder
intDec x = primBounded Prim.intDec x
