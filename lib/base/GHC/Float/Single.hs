-- | The numeric instances of 'Float'.
module GHC.Float.Single
  ( int2Float, word2Float, float2Int, float2Word, float2Double, double2Float, rationalToFloat
  ) where

import GHC.Base
import GHC.Enum
import GHC.Float.Class
import GHC.Float.Double
import GHC.Num
import GHC.Num.Integer
import GHC.Real
import GHC.Show

instance Num Float where
  F# x + F# y = F# (plusFloat# x y)
  F# x - F# y = F# (minusFloat# x y)
  F# x * F# y = F# (timesFloat# x y)
  negate (F# x) = F# (negateFloat# x)
  abs (F# x) = F# (fabsFloat# x)
  signum x
    | x > 0 = 1
    | x < 0 = -1
    | otherwise = x
  fromInteger n = F# (integerToFloat# n)
  {-# INLINE fromInteger #-}
  fromMachineWord = word2Float

instance Real Float where
  toRational x
    | isNaN x || isInfinite x = case decodeFloat x of (mantissa, power) -> (mantissa * 2 ^ power) :% 1
    | otherwise = toRational (float2Double x)
  asMachineDouble x = Just (float2Double x)

instance Fractional Float where
  F# x / F# y = F# (divideFloat# x y)
  recip x = 1 / x
  fromRational (n :% d) = rationalToFloat n d
  {-# INLINE fromRational #-}
  fromMachineDouble x = Just (double2Float x)

instance RealFrac Float where
  properFraction x = case properFraction (forRounding x) of
    (whole, fraction) -> (whole, double2Float fraction)
  truncate x = truncateDouble (forRounding x)
  round x = roundDouble (forRounding x)
  ceiling x = ceilingDouble (forRounding x)
  floor x = floorDouble (forRounding x)

-- | The same number, or for an infinity or a NaN the one that its bits decode to.
forRounding :: Float -> Double
forRounding x = if abs x <= 3.4028235e38 then float2Double x else decoded x
{-# INLINE forRounding #-}

decoded :: Float -> Double
decoded x = case decodeFloat x of (mantissa, power) -> encodeFloat mantissa power
{-# NOINLINE decoded #-}

instance Floating Float where
  pi = 3.141592653589793
  exp (F# x) = F# (expFloat# x)
  log (F# x) = F# (logFloat# x)
  sqrt (F# x) = F# (sqrtFloat# x)
  F# x ** F# y = F# (powerFloat# x y)
  sin (F# x) = F# (sinFloat# x)
  cos (F# x) = F# (cosFloat# x)
  tan (F# x) = F# (tanFloat# x)
  asin (F# x) = F# (asinFloat# x)
  acos (F# x) = F# (acosFloat# x)
  atan (F# x) = F# (atanFloat# x)
  sinh (F# x) = F# (sinhFloat# x)
  cosh (F# x) = F# (coshFloat# x)
  tanh (F# x) = F# (tanhFloat# x)
  asinh (F# x) = F# (asinhFloat# x)
  acosh (F# x) = F# (acoshFloat# x)
  atanh (F# x) = F# (atanhFloat# x)
  log1p (F# x) = F# (log1pFloat# x)
  expm1 (F# x) = F# (expm1Float# x)
  log1mexp = log1mexpOrd
  log1pexp x
    | x <= 18 = log1p (exp x)
    | x <= 100 = x + exp (negate x)
    | otherwise = x

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat (F# x) = decodeBinary 23# 8# (word2Int# (castFloatToWord32# x))
  encodeFloat mantissa (I# power) = F# (integerEncodeFloat# mantissa power)
  scaleFloat by x = double2Float (scaleFloat by (float2Double x))
  isNaN x = x /= x
  isInfinite x = isInfinite (float2Double x)
  isDenormalized x = x /= 0 && abs x < 1.17549435e-38
  isNegativeZero x = isNegativeZero (float2Double x)
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Float
  fromEnum = truncate
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show Float where
  showsPrec precedence x = showSignedAscii precedence (showFloatInto x)

foreign import ccall unsafe "lazuli_show_float"
  showFloatInto :: Float -> MutableByteArray# RealWorld -> IO Int

int2Float :: Int -> Float
int2Float (I# n) = F# (int2Float# n)

word2Float :: Word -> Float
word2Float (W# w) = F# (word2Float# w)

float2Int :: Float -> Int
float2Int (F# x) = I# (float2Int# x)

float2Word :: Float -> Word
float2Word (F# x) = W# (float2Word# x)

float2Double :: Float -> Double
float2Double (F# x) = D# (float2Double# x)

double2Float :: Double -> Float
double2Float (D# x) = F# (double2Float# x)

-- | The nearest 'Float' to a ratio: one division, when both parts are exact as floats.
rationalToFloat :: Integer -> Integer -> Float
rationalToFloat (IS n) (IS d)
  | exact n && exact d = F# (divideFloat# (int2Float# n) (int2Float# d))
  where
    exact :: Int# -> Bool
    exact m = isTrue# (leWord# (int2Word# (m +# 0x1000000#)) 0x2000000##)
rationalToFloat n d = roundedRatio n d
{-# INLINE rationalToFloat #-}

roundedRatio :: Integer -> Integer -> Float
roundedRatio n d = fromRat (n :% d)
{-# NOINLINE roundedRatio #-}
