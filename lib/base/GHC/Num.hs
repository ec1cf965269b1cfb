-- | The class of numbers, with its instances for 'Int', 'Word' and 'Integer'.
module GHC.Num (Num (..), subtract, Integer) where

import GHC.Base
import GHC.Num.Integer

infixl 7 *
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  -- | Lets @fromIntegral@ convert an unsigned word without building an 'Integer'. The Prelude does
  -- not export it.
  fromMachineWord :: Word -> a
  x - y = x + negate y
  negate x = fromInteger (IS 0#) - x
  fromMachineWord (W# w) = fromInteger (integerFromWord# w)
  {-# MINIMAL (+), (*), abs, signum, fromInteger, (negate | (-)) #-}

-- | @subtract x y@ is @y - x@.
subtract :: Num a => a -> a -> a
subtract x y = y - x

instance Num Int where
  I# x + I# y = I# (x +# y)
  I# x - I# y = I# (x -# y)
  I# x * I# y = I# (x *# y)
  negate (I# x) = I# (negateInt# x)
  abs (I# x) = case uncheckedIShiftRA# x 63# of sign -> I# (xorI# x sign -# sign)
  signum (I# x) = I# ((x ># 0#) -# (x <# 0#))
  fromInteger n = I# (integerToInt# n)
  fromMachineWord (W# w) = I# (word2Int# w)

instance Num Word where
  W# x + W# y = W# (plusWord# x y)
  W# x - W# y = W# (minusWord# x y)
  W# x * W# y = W# (timesWord# x y)
  negate (W# x) = W# (minusWord# 0## x)
  abs x = x
  signum (W# x) = W# (int2Word# (neWord# x 0##))
  fromInteger n = W# (integerToWord# n)
  fromMachineWord w = w

instance Num Integer where
  (+) = integerAdd
  (-) = integerSub
  (*) = integerMul
  negate = integerNegate
  abs = integerAbs
  signum = integerSignum
  fromInteger n = n
