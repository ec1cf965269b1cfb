-- | Bitwise operations, with numbers in two's complement.
module GHC.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized
  ) where

import GHC.Base
import GHC.Natural
import GHC.Num
import GHC.Num.Integer
import GHC.Real

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, `unsafeShiftL`, `unsafeShiftR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

-- | Types that are rows of bits, of which bit 0 is the least significant.
class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  -- | To the left if the distance is positive, and otherwise to the right.
  shift, rotate :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize :: a -> Int
  isSigned :: a -> Bool
  -- | The distance is not negative; for the unsafe shifts it is also less than the width.
  shiftL, unsafeShiftL, shiftR, unsafeShiftR, rotateL, rotateR :: a -> Int -> a
  popCount :: a -> Int

  shift x by
    | by < 0 = shiftR x (negate by)
    | by > 0 = shiftL x by
    | otherwise = x
  rotate x by
    | by < 0 = rotateR x (negate by)
    | by > 0 = rotateL x by
    | otherwise = x
  zeroBits = clearBit (bit 0) 0
  setBit x at = x .|. bit at
  clearBit x at = x .&. complement (bit at)
  complementBit x at = x `xor` bit at
  bitSize x = case bitSizeMaybe x of
    Just size -> size
    Nothing -> errorWithoutStackTrace "bitSize is undefined"
  shiftL x by = shift x by
  unsafeShiftL x by = shiftL x by
  shiftR x by = shift x (negate by)
  unsafeShiftR x by = shiftR x by
  rotateL x by = rotate x by
  rotateR x by = rotate x (negate by)

-- | Rows of a fixed number of bits.
class Bits b => FiniteBits b where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: b -> Int

  countLeadingZeros x = zerosAlong (\n -> testBit x (finiteBitSize x - 1 - n)) (finiteBitSize x)
  countTrailingZeros x = zerosAlong (testBit x) (finiteBitSize x)

zerosAlong :: (Int -> Bool) -> Int -> Int
zerosAlong isOne size = until (\n -> n >= size || isOne n) (+ 1) 0

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault at = shiftL 1 at

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x at = x .&. bit at /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault = go 0
  where
    go !count x = if x == 0 then count else go (count + 1) (x .&. (x - 1))

-- | The same number at another type, if that type has it.
toIntegralSized :: forall a b. (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | x < 0 && not (isSigned converted) = Nothing
  | toInteger converted == toInteger x = Just converted
  | otherwise = Nothing
  where
    converted :: b
    converted = fromIntegral x

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x by = x && by == 0
  rotate x _ = x
  bit at = at == 0
  testBit x at = x && at == 0
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount x = if x then 1 else 0

instance FiniteBits Bool where
  finiteBitSize _ = 1

-- | Shifts by a distance within a word, or gives what is left after a longer one.
checkedShift :: (a -> Int -> a) -> a -> a -> Int -> a
checkedShift within beyond !x by@(I# n)
  | isTrue# (ltWord# (int2Word# n) 64##) = within x by
  | by < 0 = overflowError
  | otherwise = beyond
{-# INLINE checkedShift #-}

instance Bits Int where
  I# x .&. I# y = I# (andI# x y)
  I# x .|. I# y = I# (orI# x y)
  xor (I# x) (I# y) = I# (xorI# x y)
  complement (I# x) = I# (notI# x)
  shiftL x by = checkedShift unsafeShiftL 0 x by
  shiftR x by = checkedShift unsafeShiftR (unsafeShiftR x 63) x by
  unsafeShiftL (I# x) (I# by) = I# (uncheckedIShiftL# x by)
  unsafeShiftR (I# x) (I# by) = I# (uncheckedIShiftRA# x by)
  rotate (I# x) by = case rotate (W# (int2Word# x)) by of W# w -> I# (word2Int# w)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  popCount (I# x) = I# (word2Int# (popCnt# (int2Word# x)))

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros (I# x) = I# (word2Int# (clz# (int2Word# x)))
  countTrailingZeros (I# x) = I# (word2Int# (ctz# (int2Word# x)))

instance Bits Word where
  W# x .&. W# y = W# (and# x y)
  W# x .|. W# y = W# (or# x y)
  xor (W# x) (W# y) = W# (xor# x y)
  complement (W# x) = W# (not# x)
  shiftL x by = checkedShift unsafeShiftL 0 x by
  shiftR x by = checkedShift unsafeShiftR 0 x by
  unsafeShiftL (W# x) (I# by) = W# (uncheckedShiftL# x by)
  unsafeShiftR (W# x) (I# by) = W# (uncheckedShiftRL# x by)
  rotate x by = unsafeShiftL x (by .&. 63) .|. unsafeShiftR x (negate by .&. 63)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  popCount (W# x) = I# (word2Int# (popCnt# x))

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros (W# x) = I# (word2Int# (clz# x))
  countTrailingZeros (W# x) = I# (word2Int# (ctz# x))

distance :: Int -> Word
distance (I# by) = if isTrue# (by <# 0#) then overflowError else W# (int2Word# by)

instance Bits Integer where
  (.&.) = integerAnd
  (.|.) = integerOr
  xor = integerXor
  complement = integerComplement
  shiftL x by = integerShiftL x (distance by)
  shiftR x by = integerShiftR x (distance by)
  rotate = shift
  zeroBits = 0
  bit at = integerBit (distance at)
  testBit x at = at >= 0 && integerTestBit x (distance at)
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount x = I# (integerPopCount# x)

instance Bits Natural where
  Natural x .&. Natural y = Natural (x .&. y)
  Natural x .|. Natural y = Natural (x .|. y)
  xor (Natural x) (Natural y) = Natural (xor x y)
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shiftL (Natural x) by = Natural (shiftL x by)
  shiftR (Natural x) by = Natural (shiftR x by)
  rotate = shift
  zeroBits = Natural 0
  bit at = Natural (bit at)
  clearBit (Natural x) at = Natural (clearBit x at)
  testBit (Natural x) at = testBit x at
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Natural)"
  isSigned _ = False
  popCount (Natural x) = popCount x
