-- | Integral and fractional numbers, and ratios.
--
-- The methods with @Machine@ in their names let 'fromIntegral' and 'realToFrac' convert between
-- machine types directly, once the instances are known. The Prelude does not export them.
module GHC.Real
  ( divZeroError, overflowError, underflowError, ratioZeroDenominatorError, Ratio (..), Rational,
    Real (..), Integral (..), Fractional (..), RealFrac (..), fromIntegral, realToFrac, even, odd,
    (^), (^^), gcd, lcm, showSigned, numericEnumFrom, numericEnumFromThen, numericEnumFromTo,
    numericEnumFromThenTo, integralEnumFrom, integralEnumFromThen, integralEnumFromTo,
    integralEnumFromThenTo, (%), reduce, numerator, denominator, ratioPrec, ratioPrec1, infinity,
    notANumber
  ) where

import GHC.Base
import GHC.Enum
import GHC.List
import GHC.Num
import GHC.Num.Integer
import GHC.Show

infixr 8 ^, ^^
infixl 7 /, `quot`, `rem`, `div`, `mod`, %, :%

-- Each is a SomeException, which is defined above this module.
foreign import haskell "GHC.Exception.divZeroException" divZero :: Any
foreign import haskell "GHC.Exception.overflowException" overflow :: Any
foreign import haskell "GHC.Exception.underflowException" underflow :: Any
foreign import haskell "GHC.Exception.ratioZeroDenomException" zeroDenominator :: Any

-- | Each throws its @ArithException@.
divZeroError, overflowError, underflowError, ratioZeroDenominatorError :: a
divZeroError = raise# divZero
overflowError = raise# overflow
underflowError = raise# underflow
ratioZeroDenominatorError = raise# zeroDenominator

-- | A fraction in lowest terms, with a positive denominator.
data Ratio a = !a :% !a
  deriving (Eq)

type Rational = Ratio Integer

-- | Numbers that are exactly some fraction.
class (Num a, Ord a) => Real a where
  toRational :: a -> Rational
  asMachineDouble :: a -> Maybe Double
  asMachineDouble _ = Nothing
  {-# MINIMAL toRational #-}

-- | Whole numbers. 'quot' rounds towards zero and 'div' rounds down.
class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  asMachineWord :: a -> Maybe Word
  quot x y = case quotRem x y of (q, _) -> q
  rem x y = case quotRem x y of (_, r) -> r
  div x y = case divMod x y of (q, _) -> q
  mod x y = case divMod x y of (_, r) -> r
  divMod x y = case quotRem x y of
    (q, r) | signum r == negate (signum y) -> (q - 1, r + y)
    truncated -> truncated
  asMachineWord _ = Nothing
  {-# MINIMAL quotRem, toInteger #-}

-- | Numbers that can be divided.
class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  fromMachineDouble :: Double -> Maybe a
  x / y = x * recip y
  recip x = 1 / x
  fromMachineDouble _ = Nothing
  {-# MINIMAL fromRational, (recip | (/)) #-}

-- | Fractions that can be rounded. 'round' takes a half to the even neighbour.
class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = case properFraction x of (whole, _) -> whole
  round x = case properFraction x of
    (whole, fraction) ->
      let away = if fraction < 0 then whole - 1 else whole + 1
       in case compare (abs fraction) 0.5 of
            LT -> whole
            EQ -> if even whole then whole else away
            GT -> away
  ceiling x = case properFraction x of (whole, part) -> if part > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, part) -> if part < 0 then whole - 1 else whole
  {-# MINIMAL properFraction #-}

-- | Converts a whole number to any type of number.
fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral x = case asMachineWord x of
  Just word -> fromMachineWord word
  Nothing -> fromInteger (toInteger x)
{-# INLINE fromIntegral #-}

-- | Converts a real number to any fractional type.
realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = case asMachineDouble x >>= fromMachineDouble of
  Just converted -> converted
  Nothing -> fromRational (toRational x)
{-# INLINE realToFrac #-}

even, odd :: Integral a => a -> Bool
even n = n `rem` 2 == 0
odd n = not (even n)
{-# INLINE even #-}
{-# INLINE odd #-}

-- | A power with an exponent that is not negative, by repeated squaring.
(^) :: (Num a, Integral b) => a -> b -> a
base ^ power = if power == 2 then base * base else raise base power
{-# INLINE (^) #-}

raise :: (Num a, Integral b) => a -> b -> a
raise base power = case toInteger power of
  IS n -> raiseInt base (I# n)
  IP limbs -> raiseLimbs base limbs 0#
  IN _ -> negativeExponent
{-# INLINE raise #-}

-- | Whatever the type of the exponent, the loop runs on a machine integer.
raiseInt :: Num a => a -> Int -> a
raiseInt base power
  | power < 0 = negativeExponent
  | power == 0 = 1
  | otherwise = squaring base power
  where
    half (I# n) = I# (uncheckedIShiftRL# n 1#)
    isEven (I# n) = isTrue# (andI# n 1# ==# 0#)
    squaring x n
      | isEven n = squaring (x * x) (half n)
      | n == 1 = x
      | otherwise = gathering (x * x) (half n) x
    gathering x n total
      | isEven n = gathering (x * x) (half n) total
      | n == 1 = x * total
      | otherwise = gathering (x * x) (half n) (x * total)
{-# NOINLINE raiseInt #-}

-- | For the part of a big exponent from one half of a limb upwards.
raiseLimbs :: Num a => a -> ByteArray# -> Int# -> a
raiseLimbs base limbs at
  | isTrue# (4# *# (at +# 1#) ==# sizeofByteArray# limbs) = low
  | otherwise = raiseLimbs (raiseInt base 0x100000000) limbs (at +# 1#) * low
  where
    low = raiseInt base (I# (word2Int# (indexWord32Array# limbs at)))

negativeExponent :: a
negativeExponent = errorWithoutStackTrace "Negative exponent"

-- | A power with any whole exponent.
(^^) :: (Fractional a, Integral b) => a -> b -> a
base ^^ power = if power >= 0 then raise base power else recip (raise base (negate power))

-- | The greatest common divisor and the least common multiple. Neither is negative.
gcd, lcm :: Integral a => a -> a -> a
gcd x y = euclid (abs x) (abs y)
  where
    euclid a b = if b == 0 then a else euclid b (a `rem` b)
lcm x y = if y == 0 || x == 0 then 0 else abs (x `quot` gcd x y * y)
{-# NOINLINE [0] gcd #-}

{-# RULES "gcd/Integer" gcd = integerGcd #-}

-- | A number with its sign, given how to show one that is not negative.
showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showMagnitude precedence x
  | x < 0 = showParen (precedence > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x

-- * Sequences

-- | Each element is computed from the first, so rounding errors do not add up.
numericEnumFrom :: Fractional a => a -> [a]
numericEnumFrom x = build (\cons _ -> let go !k = let !y = x + k in cons y (go (k + 1)) in go 0)
{-# INLINE numericEnumFrom #-}

numericEnumFromThen :: Fractional a => a -> a -> [a]
numericEnumFromThen x next = build (\cons _ ->
  let step = next - x
      go !k = let !y = x + k * step in cons y (go (k + 1))
   in go 0)
{-# INLINE numericEnumFromThen #-}

-- | A fractional sequence goes on for half a step past its limit.
numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
numericEnumFromTo x z = let limit = z + 1 / 2 in takeWhile (<= limit) (numericEnumFrom x)
{-# INLINE numericEnumFromTo #-}

numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
numericEnumFromThenTo x y z = takeWhile within (numericEnumFromThen x y)
  where
    limit = z + (y - x) / 2
    within n = if y >= x then n <= limit else n >= limit
{-# INLINE numericEnumFromThenTo #-}

integralEnumFrom :: (Integral a, Bounded a) => a -> [a]
integralEnumFrom x = integralEnumFromTo x maxBound

integralEnumFromThen :: (Integral a, Bounded a) => a -> a -> [a]
integralEnumFromThen x y = integralEnumFromThenTo x y (if y >= x then maxBound else minBound)

integralEnumFromTo :: Integral a => a -> a -> [a]
integralEnumFromTo x z = map fromInteger [toInteger x .. toInteger z]

integralEnumFromThenTo :: Integral a => a -> a -> a -> [a]
integralEnumFromThenTo x y z = map fromInteger [toInteger x, toInteger y .. toInteger z]

-- * Whole numbers

instance Real Int where
  toRational n = toInteger n :% 1
  asMachineDouble (I# n) = Just (D# (int2Double# n))

instance Integral Int where
  quot x y
    | y == 0 = divZeroError
    | y == -1 = negateChecked x
    | otherwise = quotInt x y
  {-# INLINE quot #-}
  rem !x y
    | y == 0 = divZeroError
    | y == -1 = 0
    | otherwise = remInt x y
  {-# INLINE rem #-}
  div x y
    | y == 0 = divZeroError
    | y == -1 = negateChecked x
    | otherwise = divInt x y
  {-# INLINE div #-}
  mod !x y
    | y == 0 = divZeroError
    | y == -1 = 0
    | otherwise = modInt x y
  {-# INLINE mod #-}
  quotRem x y
    | y == 0 = divZeroError
    | y == -1 = if x == minInt then (overflowError, 0) else quotRemInt (negate x) 1
    | otherwise = quotRemInt x y
  {-# INLINE quotRem #-}
  divMod x y
    | y == 0 = divZeroError
    | y == -1 = if x == minInt then (overflowError, 0) else quotRemInt (negate x) 1
    | otherwise = divModInt x y
  {-# INLINE divMod #-}
  toInteger (I# n) = IS n

negateChecked :: Int -> Int
negateChecked n = if n == minInt then overflowError else negate n

instance Real Word where
  toRational n = toInteger n :% 1
  asMachineDouble (W# n) = Just (D# (word2Double# n))

instance Integral Word where
  quot (W# x) divisor@(W# y) = if divisor == 0 then divZeroError else W# (quotWord# x y)
  rem (W# x) divisor@(W# y) = if divisor == 0 then divZeroError else W# (remWord# x y)
  quotRem (W# x) divisor@(W# y)
    | divisor == 0 = divZeroError
    | otherwise = case quotRemWord# x y of (# q, r #) -> (W# q, W# r)
  div = quot
  mod = rem
  divMod = quotRem
  toInteger (W# n) = integerFromWord# n
  asMachineWord = Just

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot !x y = if integerIsZero y then divZeroError else integerQuot x y
  rem !x y = if integerIsZero y then divZeroError else integerRem x y
  div !x y = if integerIsZero y then divZeroError else integerDiv x y
  mod !x y = if integerIsZero y then divZeroError else integerMod x y
  quotRem !x y
    | integerIsZero y = divZeroError
    | otherwise = case integerQuotRem# x y of (# q, r #) -> (q, r)
  divMod !x y
    | integerIsZero y = divZeroError
    | otherwise = case integerDivMod# x y of (# q, r #) -> (q, r)
  toInteger n = n

-- * Ratios

-- | The ratio of two whole numbers.
(%) :: Integral a => a -> a -> Ratio a
x % y = reduce (x * signum y) (abs y)

-- | Brings a fraction whose denominator is not negative to lowest terms.
reduce :: Integral a => a -> a -> Ratio a
reduce x y
  | y == 0 = ratioZeroDenominatorError
  | otherwise = let common = gcd x y in (x `quot` common) :% (y `quot` common)

numerator, denominator :: Ratio a -> a
numerator (x :% _) = x
denominator (_ :% y) = y

-- | The precedence of '%', and that of its operands.
ratioPrec, ratioPrec1 :: Int
ratioPrec = 7
ratioPrec1 = 8

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0

instance Integral a => Ord (Ratio a) where
  compare (a :% b) (c :% d) = compare (a * d) (c * b)

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = reduce (a * d + c * b) (b * d)
  (a :% b) - (c :% d) = reduce (a * d - c * b) (b * d)
  (a :% b) * (c :% d) = reduce (a * c) (b * d)
  negate (a :% b) = negate a :% b
  abs (a :% b) = abs a :% b
  signum (a :% _) = signum a :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (a :% b)
    | a == 0 = ratioZeroDenominatorError
    | a < 0 = negate b :% negate a
    | otherwise = b :% a
  fromRational (a :% b) = fromInteger a % fromInteger b

instance Integral a => Real (Ratio a) where
  toRational (a :% b) = toInteger a :% toInteger b

instance Integral a => RealFrac (Ratio a) where
  properFraction (a :% b) = let (q, r) = quotRem a b in (fromIntegral q, r :% b)

instance Show a => Show (Ratio a) where
  showsPrec precedence (a :% b) = showParen (precedence > ratioPrec) $
    showsPrec ratioPrec1 a . showString " % " . showsPrec ratioPrec1 b

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n :% 1
  fromEnum x = fromInteger (truncate x)
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo
