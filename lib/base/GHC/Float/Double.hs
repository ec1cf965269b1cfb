-- | The numeric instances of 'Double'.
module GHC.Float.Double
  ( int2Double, word2Double, double2Int, double2Word, integerToDouble, rationalToDouble
  , truncateDouble, floorDouble, ceilingDouble, roundDouble, decodeBinary, showSignedAscii
  ) where

import GHC.Ascii
import GHC.Base
import GHC.Enum
import GHC.Float.Class
import GHC.Num
import GHC.Num.Integer
import GHC.Num.Limbs (scaleDouble#)
import GHC.Real
import GHC.Show

instance Num Double where
  D# x + D# y = D# (x +## y)
  D# x - D# y = D# (x -## y)
  D# x * D# y = D# (x *## y)
  negate (D# x) = D# (negateDouble# x)
  abs (D# x) = D# (fabsDouble# x)
  signum x
    | x > 0 = 1
    | x < 0 = -1
    | otherwise = x
  fromInteger = integerToDouble
  fromMachineWord = word2Double

instance Real Double where
  toRational x = case decodeFloat x of
    (IS 0#, _) -> 0 :% 1
    (mantissa, I# power)
      | isTrue# (power >=# 0#) -> integerShiftL# mantissa (int2Word# power) :% 1
      | I# shared <- min (I# (negateInt# power)) (I# (word2Int# (ctz# (integerToWord# mantissa)))) ->
          integerShiftR# mantissa (int2Word# shared) :% integerBit# (int2Word# (negateInt# power -# shared))
  asMachineDouble x = Just x

instance Fractional Double where
  D# x / D# y = D# (x /## y)
  recip x = 1 / x
  fromRational (n :% d) = rationalToDouble n d
  {-# INLINE fromRational #-}
  fromMachineDouble x = Just x

instance RealFrac Double where
  properFraction x
    | abs x < 4503599627370496 = case double2Int x of
        whole -> (fromIntegral whole, x - int2Double whole + 0) -- Adding zero takes the sign off one.
    | otherwise = (fromInteger (hugeToInteger x), 0)
  truncate = truncateDouble
  round = roundDouble
  ceiling = ceilingDouble
  floor = floorDouble

instance Floating Double where
  pi = 3.141592653589793
  exp (D# x) = D# (expDouble# x)
  log (D# x) = D# (logDouble# x)
  sqrt (D# x) = D# (sqrtDouble# x)
  D# x ** D# y = D# (x **## y)
  sin (D# x) = D# (sinDouble# x)
  cos (D# x) = D# (cosDouble# x)
  tan (D# x) = D# (tanDouble# x)
  asin (D# x) = D# (asinDouble# x)
  acos (D# x) = D# (acosDouble# x)
  atan (D# x) = D# (atanDouble# x)
  sinh (D# x) = D# (sinhDouble# x)
  cosh (D# x) = D# (coshDouble# x)
  tanh (D# x) = D# (tanhDouble# x)
  asinh (D# x) = D# (asinhDouble# x)
  acosh (D# x) = D# (acoshDouble# x)
  atanh (D# x) = D# (atanhDouble# x)
  log1p (D# x) = D# (log1pDouble# x)
  expm1 (D# x) = D# (expm1Double# x)
  log1mexp = log1mexpOrd
  log1pexp x
    | x <= 18 = log1p (exp x)
    | x <= 100 = x + exp (negate x)
    | otherwise = x

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat (D# x) = decodeBinary 52# 11# (word2Int# (castDoubleToWord64# x))
  encodeFloat mantissa (I# power) = D# (integerEncodeDouble# mantissa power)
  scaleFloat (I# by) (D# x) = D# (scaleDouble# x by)
  isNaN x = x /= x
  isInfinite x = abs x > 1.7976931348623157e308
  isDenormalized x = x /= 0 && abs x < 2.2250738585072014e-308
  isNegativeZero (D# x) = isTrue# (eqWord# (castDoubleToWord64# x) (uncheckedShiftL# 1## 63#))
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Double
  fromEnum = truncateDouble
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show Double where
  showsPrec precedence x = showSignedAscii precedence (showDoubleInto x)

foreign import ccall unsafe "lazuli_show_double"
  showDoubleInto :: Double -> MutableByteArray# RealWorld -> IO Int

-- | The text that the runtime writes for a number, in parentheses if its minus sign needs them.
showSignedAscii :: Int -> (MutableByteArray# RealWorld -> IO Int) -> ShowS
showSignedAscii precedence write rest
  | precedence > 6, text@('-' : _) <- appendAscii 32# write (')' : rest) = '(' : text
  | otherwise = appendAscii 32# write rest

-- | The mantissa, with its leading bit in place, and the exponent of an IEEE number, given the
-- widths of its fraction and exponent, and its bits.
decodeBinary :: Int# -> Int# -> Int# -> (Integer, Int)
decodeBinary width exponentWidth bits = case (# field 0# width, field width exponentWidth #) of
  (# 0#, 0# #) -> (0, 0)
  (# fraction, 0# #) -> case word2Int# (clz# (int2Word# fraction)) +# width -# 63# of
    missing -> signed (uncheckedIShiftL# fraction missing) (1# -# missing)
  (# fraction, biased #) -> signed (fraction +# uncheckedIShiftL# 1# width) biased
  where
    field :: Int# -> Int# -> Int#
    field start count = andI# (uncheckedIShiftRL# bits start) (uncheckedIShiftL# 1# count -# 1#)

    signed :: Int# -> Int# -> (Integer, Int)
    signed mantissa biased = case biased +# 1# -# uncheckedIShiftL# 1# (exponentWidth -# 1#) -# width of
      power | isTrue# (field (width +# exponentWidth) 1#) -> (IS (negateInt# mantissa), I# power)
            | otherwise -> (IS mantissa, I# power)

int2Double :: Int -> Double
int2Double (I# n) = D# (int2Double# n)

word2Double :: Word -> Double
word2Double (W# w) = D# (word2Double# w)

double2Int :: Double -> Int
double2Int (D# x) = I# (double2Int# x)

double2Word :: Double -> Word
double2Word (D# x) = W# (double2Word# x)

integerToDouble :: Integer -> Double
integerToDouble n = D# (integerToDouble# n)
{-# INLINE integerToDouble #-}

-- | The nearest 'Double' to a ratio. When both parts are exact as doubles, one division finds it,
-- which lets the optimiser fold an overloaded literal.
rationalToDouble :: Integer -> Integer -> Double
rationalToDouble (IS n) (IS d)
  | exact n && exact d = D# (int2Double# n /## int2Double# d)
  where
    exact :: Int# -> Bool
    exact m = isTrue# (leWord# (int2Word# (m +# 0x20000000000000#)) 0x40000000000000##)
rationalToDouble n d = roundedRatio n d
{-# INLINE rationalToDouble #-}

roundedRatio :: Integer -> Integer -> Double
roundedRatio n d = fromRat (n :% d)
{-# NOINLINE roundedRatio #-}

-- | Applies a rounding to a number below 2^52. From there on, every number is whole.
roundingWith :: Num b => (Double# -> Int#) -> Double -> b
roundingWith rounding (D# x)
  | isTrue# (fabsDouble# x <## 4503599627370496.0##) = fromInteger (IS (rounding x))
  | otherwise = fromInteger (hugeToInteger (D# x))
{-# INLINE roundingWith #-}

hugeToInteger :: Double -> Integer
hugeToInteger x = case decodeFloat x of
  (mantissa, I# power) -> integerShiftL# mantissa (int2Word# power)
{-# NOINLINE hugeToInteger #-}

truncateDouble, floorDouble, ceilingDouble, roundDouble :: Integral b => Double -> b
truncateDouble x = roundingWith double2Int# x
floorDouble x = roundingWith (\y -> case double2Int# y of n -> n -# (y <## int2Double# n)) x
ceilingDouble x = roundingWith (\y -> case double2Int# y of n -> n +# (y >## int2Double# n)) x
roundDouble x = roundingWith nearest x
  where
    -- Adding 2^52 pushes the fraction out, and the processor rounds ties to even.
    nearest :: Double# -> Int#
    nearest y = case double2Int# ((fabsDouble# y +## 4503599627370496.0##) -## 4503599627370496.0##) of
      n -> if isTrue# (y <## 0.0##) then negateInt# n else n
