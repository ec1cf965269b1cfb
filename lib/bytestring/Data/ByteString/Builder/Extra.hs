-- | Control over the buffers and chunks of builders, and numbers in the machine's byte order.
module Data.ByteString.Builder.Extra
  ( toLazyByteStringWith, AllocationStrategy, safeStrategy, untrimmedStrategy, smallChunkSize
  , defaultChunkSize, byteStringCopy, byteStringInsert, byteStringThreshold, lazyByteStringCopy
  , lazyByteStringInsert, lazyByteStringThreshold, flush, BufferWriter, Next (..), runBuilder, word16Host
  , int16Host, word32Host, int32Host, word64Host, int64Host, wordHost, intHost, floatHost, doubleHost
  ) where

import Data.ByteString.Builder.Type
import Data.ByteString.Builder.Prim (primFixed)
import qualified Data.ByteString.Builder.Prim as Prim
import Data.Int
import Data.Word

word16Host :: Word16 -> Builder
word16Host x = primFixed Prim.word16Host x

int16Host :: Int16 -> Builder
int16Host x = primFixed Prim.int16Host x

word32Host :: Word32 -> Builder
word32Host x = primFixed Prim.word32Host x

int32Host :: Int32 -> Builder
int32Host x = primFixed Prim.int32Host x

word64Host :: Word64 -> Builder
word64Host x = primFixed Prim.word64Host x

int64Host :: Int64 -> Builder
int64Host x = primFixed Prim.int64Host x

wordHost :: Word -> Builder
wordHost x = primFixed Prim.wordHost x

intHost :: Int -> Builder
intHost x = primFixed Prim.intHost x

floatHost :: Float -> Builder
floatHost x = primFixed Prim.floatHost x

doubleHost :: Double -> Builder
doubleHost x = primFixed Prim.doubleHost x
