-- | Natural numbers of any size.
module GHC.Natural
  ( Natural (..), naturalToInteger, naturalFromInteger, naturalToWord, wordToNatural
  , minusNaturalMaybe, powModNatural
  ) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Num.Integer
import GHC.Real
import GHC.Show

-- | An 'Integer' that is not negative. What would be negative throws @Underflow@.
newtype Natural = Natural Integer
  deriving (Eq, Ord)

naturalToInteger :: Natural -> Integer
naturalToInteger (Natural n) = n

naturalFromInteger :: Integer -> Natural
naturalFromInteger n = if integerIsNegative n then underflowError else Natural n

naturalToWord :: Natural -> Word
naturalToWord (Natural n) = integerToWord n

wordToNatural :: Word -> Natural
wordToNatural w = Natural (integerFromWord w)

-- | The difference, unless it is negative.
minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe (Natural m) (Natural n) = if m < n then Nothing else Just (Natural (m - n))

-- | A base to a power, modulo the third number.
powModNatural :: Natural -> Natural -> Natural -> Natural
powModNatural base power modulus = go (1 `rem` modulus) (base `rem` modulus) power
  where
    go :: Natural -> Natural -> Natural -> Natural
    go !result _ 0 = result
    go result square n =
      go (if odd n then result * square `rem` modulus else result) (square * square `rem` modulus) (n `quot` 2)

instance Show Natural where
  showsPrec precedence (Natural n) = showsPrec precedence n

instance Num Natural where
  Natural m + Natural n = Natural (m + n)
  Natural m - Natural n = naturalFromInteger (m - n)
  Natural m * Natural n = Natural (m * n)
  negate (Natural n) = naturalFromInteger (negate n)
  abs n = n
  signum (Natural n) = Natural (signum n)
  fromInteger = naturalFromInteger

instance Real Natural where
  toRational (Natural n) = n :% 1

instance Enum Natural where
  succ n = n + 1
  pred n = n - 1
  toEnum n
    | n < 0 = errorWithoutStackTrace "toEnum: unexpected negative Int"
    | otherwise = Natural (toInteger n)
  fromEnum (Natural n) = integerToInt n
  enumFrom (Natural from) = map Natural (enumFrom from)
  enumFromTo (Natural from) (Natural to) = map Natural (enumFromTo from to)
  enumFromThen (Natural from) (Natural next)
    | next < from = map Natural (enumFromThenTo from next 0)
    | otherwise = map Natural (enumFromThen from next)
  enumFromThenTo (Natural from) (Natural next) (Natural to) = map Natural (enumFromThenTo from next to)

instance Integral Natural where
  quot (Natural m) (Natural n) = Natural (quot m n)
  rem (Natural m) (Natural n) = Natural (rem m n)
  quotRem (Natural m) (Natural n) = case quotRem m n of (q, r) -> (Natural q, Natural r)
  div = quot
  mod = rem
  divMod = quotRem
  toInteger = naturalToInteger

instance Ix Natural where
  range (low, high) = enumFromTo low high
  unsafeIndex (Natural low, _) (Natural i) = integerToInt (i - low)
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError bounds i "Natural"
  inRange (low, high) i = low <= i && i <= high
