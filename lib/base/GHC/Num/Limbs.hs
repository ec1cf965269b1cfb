-- | The runtime's arithmetic on big numbers.
--
-- A number is an array of 64-bit limbs, least significant first, and a /size/: the count of the
-- limbs, negated if the number is negative. @runtime/services/src/big@ states how long the array for
-- each result must be.
module GHC.Num.Limbs
  ( Limbs, Operation, limbCount, singleLimb, newLimbs, freezeLimbs
  , limbsAdd, limbsMultiply, limbsQuotient, limbsRemainder, limbsDivide, limbsGcd, limbsBitwise
  , limbsCompare, limbsShiftLeft, limbsShiftRight, limbsEncodeDouble, limbsDecimal, scaleDouble#
  ) where

import GHC.Base

-- | An array for a result.
type Limbs = MutableByteArray# RealWorld

-- | Fills a result from two numbers, and gives its size.
type Operation = Limbs -> ByteArray# -> Int# -> ByteArray# -> Int# -> IO Int

limbCount :: ByteArray# -> Int#
limbCount limbs = uncheckedIShiftRL# (sizeofByteArray# limbs) 3#

singleLimb :: Word# -> ByteArray#
singleLimb limb = case runRW# fill of (# _, limbs #) -> limbs
  where
    fill :: State# RealWorld -> (# State# RealWorld, ByteArray# #)
    fill s0 = case newByteArray# 8# s0 of
      (# s1, limbs #) -> unsafeFreezeByteArray# limbs (writeWordArray# limbs 0# limb s1)

newLimbs :: Int# -> State# RealWorld -> (# State# RealWorld, Limbs #)
newLimbs count s = newByteArray# (count *# 8#) s

-- | Keeps only this many limbs.
freezeLimbs :: Limbs -> Int# -> State# RealWorld -> (# State# RealWorld, ByteArray# #)
freezeLimbs limbs count s = unsafeFreezeByteArray# limbs (shrinkMutableByteArray# limbs (count *# 8#) s)

foreign import ccall unsafe "lazuli_big_add" limbsAdd :: Operation
foreign import ccall unsafe "lazuli_big_multiply" limbsMultiply :: Operation
foreign import ccall unsafe "lazuli_big_quotient" limbsQuotient :: Operation
foreign import ccall unsafe "lazuli_big_remainder" limbsRemainder :: Operation
foreign import ccall unsafe "lazuli_big_divide" limbsDivide :: Limbs -> Operation
foreign import ccall unsafe "lazuli_big_gcd" limbsGcd :: Operation
foreign import ccall unsafe "lazuli_big_bitwise"
  limbsBitwise :: Limbs -> ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> IO Int
foreign import ccall unsafe "lazuli_big_compare"
  limbsCompare :: ByteArray# -> Int# -> ByteArray# -> Int# -> Int#
foreign import ccall unsafe "lazuli_big_shift_left"
  limbsShiftLeft :: Limbs -> ByteArray# -> Int# -> Int# -> IO Int
foreign import ccall unsafe "lazuli_big_shift_right"
  limbsShiftRight :: Limbs -> ByteArray# -> Int# -> Int# -> IO Int
foreign import ccall unsafe "lazuli_big_encode_double"
  limbsEncodeDouble :: ByteArray# -> Int# -> Int# -> Double#
foreign import ccall unsafe "lazuli_big_decimal"
  limbsDecimal :: MutableByteArray# RealWorld -> ByteArray# -> Int# -> IO Int

-- | Multiplies by a power of two.
foreign import ccall unsafe "lazuli_scale_double" scaleDouble# :: Double# -> Int# -> Double#
