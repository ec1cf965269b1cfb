-- | Fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import GHC.Base
import GHC.Num
import GHC.Real

-- | The simplest fraction within a distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x distance
  | low > 0 = simplest low high
  | high < 0 = negate (simplest (negate high) (negate low))
  | otherwise = 0
  where
    low = toRational x - abs (toRational distance)
    high = toRational x + abs (toRational distance)

-- | The simplest fraction in a positive interval: the continued fraction that its ends share.
simplest :: Rational -> Rational -> Rational
simplest low high
  | whole == low = whole
  | whole + 1 <= high = whole + 1
  | otherwise = whole + recip (simplest (recip (high - whole)) (recip (low - whole)))
  where
    whole = fromInteger (floor low)
