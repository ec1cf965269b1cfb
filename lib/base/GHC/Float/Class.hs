-- | The classes of floating-point numbers, and what holds for any binary format.
module GHC.Float.Class (Floating (..), RealFloat (..), log1mexpOrd, fromRat, roundRatio) where

import GHC.Base
import GHC.Num
import GHC.Num.Integer
import GHC.Real

infixr 8 **

-- | Trigonometric, hyperbolic and exponential functions.
class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a

  x ** y = exp (log x * y)
  logBase base x = log x / log base
  sqrt x = x ** 0.5
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))

-- | @log (1 - exp x)@, accurate on both sides of @-log 2@.
log1mexpOrd :: (Ord a, Floating a) => a -> a
log1mexpOrd x
  | x > negate (log 2) = log (negate (expm1 x))
  | otherwise = log1p (negate (exp x))

-- | Access to the parts of a floating-point number.
class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a

  exponent x = case decodeFloat x of
    (mantissa, power) -> if integerIsZero mantissa then 0 else power + floatDigits x
  significand x = case decodeFloat x of
    (mantissa, _) -> encodeFloat mantissa (negate (floatDigits x))
  scaleFloat by x
    | by == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = case (decodeFloat x, floatRange x) of
        ((mantissa, power), (low, high)) ->
          let limit = high - low + 4 * floatDigits x
          in encodeFloat mantissa (power + max (negate limit) (min limit by))
  atan2 y x
    | x > 0 = atan (y / x)
    | y < 0 && x <= 0 || isNegativeZero y && (x < 0 || isNegativeZero x) = negate (atan2 (negate y) x)
    | y > 0 && x == 0 = pi / 2
    | y > 0 && x < 0 = pi + atan (y / x)
    | y == 0 && (x < 0 || isNegativeZero x) = pi
    | y == 0 && x == 0 = y
    | otherwise = x + y

-- | The nearest number of a binary floating-point type.
fromRat :: RealFloat a => Rational -> a
fromRat (n :% d) = result
  where
    result = case floatRange result of
      (low, _) -> case roundRatio (floatDigits result) (low - floatDigits result) n d of
        (mantissa, power)
          | integerIsZero d -> fromInteger (signum n) / 0
          | integerIsNegative n -> negate (encodeFloat mantissa power)
          | otherwise -> encodeFloat mantissa power

-- | The mantissa and exponent nearest to the magnitude of a ratio, ties going to the even one, given
-- the bits of precision and the exponent of the least step. A zero on either side gives zero.
roundRatio :: Int -> Int -> Integer -> Integer -> (Integer, Int)
roundRatio precision least signed d
  | integerIsZero signed || integerIsZero d = (0, 0)
  | otherwise = case scaled power of
      (top, bottom) -> case integerQuotRem top bottom of
        (q, r) -> case compare (r + r) bottom of
          LT -> (q, power)
          EQ | not (integerTestBit q 0) -> (q, power)
          _ -> (q + 1, power)
  where
    n = abs signed
    estimate = log2 n - log2 d
    magnitude = case scaled estimate of
      (top, bottom) -> if top >= bottom then estimate else estimate - 1
    power = max least (magnitude + 1 - precision)

    log2 :: Integer -> Int
    log2 x = I# (word2Int# (integerLog2# x))

    scaled :: Int -> (Integer, Integer)
    scaled (I# by)
      | isTrue# (by >=# 0#) = (n, integerShiftL# d (int2Word# by))
      | otherwise = (integerShiftL# n (int2Word# (negateInt# by)), d)
