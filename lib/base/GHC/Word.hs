{-# LANGUAGE CPP #-}
-- | Unsigned integers of fixed widths, whose arithmetic wraps around.
module GHC.Word
  ( Word (..), Word8 (..), Word16 (..), Word32 (..), Word64 (..)
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Read
import GHC.Real
import GHC.Show
import GHC.Sized
import Text.Read.Number (readsWrapping)

#define WIDE Word
#define WIDE_BOX W#
#define SIGNED 0

-- | An unsigned integer of 8 bits.
data Word8 = W8# Word#

#define TYPE Word8
#define BOX W8#
#define NAME "Word8"
#define NARROW narrow8Word#
#define BITS 8
#define LOW 0
#define HIGH 0xFF
#include "Sized.inc"

-- | An unsigned integer of 16 bits.
data Word16 = W16# Word#

#define TYPE Word16
#define BOX W16#
#define NAME "Word16"
#define NARROW narrow16Word#
#define BITS 16
#define LOW 0
#define HIGH 0xFFFF
#include "Sized.inc"

-- | An unsigned integer of 32 bits.
data Word32 = W32# Word#

#define TYPE Word32
#define BOX W32#
#define NAME "Word32"
#define NARROW narrow32Word#
#define BITS 32
#define LOW 0
#define HIGH 0xFFFFFFFF
#include "Sized.inc"

-- | An unsigned integer of 64 bits.
data Word64 = W64# Word#

#define TYPE Word64
#define BOX W64#
#define NAME "Word64"
#define NARROW
#define BITS 64
#define LOW minBound
#define HIGH maxBound
#include "Sized.inc"

byteSwap16 :: Word16 -> Word16
byteSwap16 (W16# w) = W16# (narrow16Word# (byteSwap16# w))

byteSwap32 :: Word32 -> Word32
byteSwap32 (W32# w) = W32# (narrow32Word# (byteSwap32# w))

byteSwap64 :: Word64 -> Word64
byteSwap64 (W64# w) = W64# (byteSwap# w)

bitReverse8 :: Word8 -> Word8
bitReverse8 w = fromIntegral (unsafeShiftR (bitReverse64 (fromIntegral w)) 56)

bitReverse16 :: Word16 -> Word16
bitReverse16 w = fromIntegral (unsafeShiftR (bitReverse64 (fromIntegral w)) 48)

bitReverse32 :: Word32 -> Word32
bitReverse32 w = fromIntegral (unsafeShiftR (bitReverse64 (fromIntegral w)) 32)

bitReverse64 :: Word64 -> Word64
bitReverse64 =
  exchange 1 0x5555555555555555 . exchange 2 0x3333333333333333 . exchange 4 0x0F0F0F0F0F0F0F0F . byteSwap64
  where
    exchange :: Int -> Word64 -> Word64 -> Word64
    exchange by low w = unsafeShiftL (w .&. low) by .|. (unsafeShiftR w by .&. low)
