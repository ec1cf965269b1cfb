-- | Numbers with a fixed count of decimal places, and division with remainder for any real type.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Data.List (dropWhileEnd)
import GHC.Read (Read (..), readListPrecDefault, readNumber)
import GHC.Real ((%))
import Prelude
import Text.ParserCombinators.ReadPrec (pfail)
import Text.Read.Lex (Lexeme (Number), numberToFixed)

div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = let q = div' n d in (q, n - fromIntegral q * d)

-- | A count of steps, of which the type's 'resolution' make one.
newtype Fixed a = MkFixed Integer
  deriving (Eq, Ord)

class HasResolution a where
  resolution :: p a -> Integer

-- | Builds a number from its own resolution.
withResolution :: HasResolution a => (Integer -> Integer) -> Fixed a
withResolution steps = let result = MkFixed (steps (resolution result)) in result

instance Enum (Fixed a) where
  succ (MkFixed a) = MkFixed (a + 1)
  pred (MkFixed a) = MkFixed (a - 1)
  toEnum = MkFixed . toEnum
  fromEnum (MkFixed a) = fromEnum a
  enumFrom (MkFixed a) = map MkFixed [a ..]
  enumFromThen (MkFixed a) (MkFixed b) = map MkFixed [a, b ..]
  enumFromTo (MkFixed a) (MkFixed c) = map MkFixed [a .. c]
  enumFromThenTo (MkFixed a) (MkFixed b) (MkFixed c) = map MkFixed [a, b .. c]

instance HasResolution a => Num (Fixed a) where
  MkFixed a + MkFixed b = MkFixed (a + b)
  MkFixed a - MkFixed b = MkFixed (a - b)
  MkFixed a * MkFixed b = withResolution (div (a * b))
  negate (MkFixed a) = MkFixed (negate a)
  abs (MkFixed a) = MkFixed (abs a)
  signum (MkFixed a) = fromInteger (signum a)
  fromInteger n = withResolution (n *)

instance HasResolution a => Real (Fixed a) where
  toRational x@(MkFixed a) = a % resolution x

instance HasResolution a => Fractional (Fixed a) where
  MkFixed a / MkFixed b = withResolution (\one -> div (a * one) b)
  fromRational r = withResolution (\one -> floor (r * fromInteger one))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x = let whole = truncate (toRational x) in (whole, x - fromIntegral whole)

-- | The decimal places that tell steps of a resolution apart.
places :: Integer -> Int
places one = max 1 (length (takeWhile (< one) (iterate (* 10) 1)))

-- | In decimal; the flag drops zeros at the end.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed chop x@(MkFixed a)
  | a < 0 = '-' : showFixed chop (negate x)
  | otherwise = show whole ++ (if null fraction then "" else '.' : fraction)
  where
    one = resolution x
    (whole, steps) = divMod a one
    scale = 10 ^ places one
    digits = drop 1 (show (scale + div (steps * scale + one - 1) one))
    fraction = if chop then dropWhileEnd (== '0') digits else digits

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readPrec = readNumber convert
    where
      count = places (resolution (MkFixed 0 :: Fixed a))
      convert (Number number)
        | Just (whole, fraction) <- numberToFixed (toInteger count) number =
            return (fromRational (fromInteger whole + fraction % 10 ^ count))
      convert _ = pfail
  readListPrec = readListPrecDefault

data E0

type Uni = Fixed E0

instance HasResolution E0 where
  resolution _ = 1

data E1

type Deci = Fixed E1

instance HasResolution E1 where
  resolution _ = 10

data E2

type Centi = Fixed E2

instance HasResolution E2 where
  resolution _ = 100

data E3

type Milli = Fixed E3

instance HasResolution E3 where
  resolution _ = 1000

data E6

type Micro = Fixed E6

instance HasResolution E6 where
  resolution _ = 1000000

data E9

type Nano = Fixed E9

instance HasResolution E9 where
  resolution _ = 1000000000

data E12

type Pico = Fixed E12

instance HasResolution E12 where
  resolution _ = 1000000000000
