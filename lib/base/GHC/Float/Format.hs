-- | The digits of floating-point numbers, and their layout as text.
module GHC.Float.Format
  ( FFFormat (..), floatToDigits, roundTo, formatRealFloat, formatRealFloatAlt, formatDigits
  , showFloat
  ) where

import GHC.Base
import GHC.Float.Class
import GHC.List
import GHC.Num
import GHC.Num.Integer
import GHC.Real
import GHC.Show

-- | With an exponent, without one, or whichever suits the size of the number.
data FFFormat = FFExponent | FFFixed | FFGeneric

foreign import ccall unsafe "lazuli_float_digits"
  decimalDigits :: Int# -> Int -> Int -> Int -> MutableByteArray# RealWorld -> IO Int

-- | The fewest digits that identify a number that is not negative, and the exponent @e@ that makes
-- it @0.d1 d2 ... * base ^ e@.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x = case (decodeFloat x, floatRange x) of
  ((IS 0#, _), _) -> ([0], 0)
  ((IS mantissa, power), (low, _))
    | base == 10, floatRadix x == 2, precision <= 53, isTrue# (mantissa ># 0#) ->
        machineDigits mantissa power precision (low - precision)
  ((mantissa, power), (low, _)) ->
    exactDigits base (floatRadix x) mantissa power precision (low - precision)
  where
    precision = floatDigits x

machineDigits :: Int# -> Int -> Int -> Int -> ([Int], Int)
machineDigits mantissa power precision least = case runRW# fill of
  (# _, bytes, point #) -> (collect bytes (indexInt8Array# bytes 0#) [], point)
  where
    fill :: State# RealWorld -> (# State# RealWorld, ByteArray#, Int #)
    fill s0 = case newByteArray# 32# s0 of
      (# s1, buffer #) -> case unIO (decimalDigits mantissa power precision least buffer) s1 of
        (# s2, point #) -> case unsafeFreezeByteArray# buffer s2 of
          (# s3, bytes #) -> (# s3, bytes, point #)
    collect :: ByteArray# -> Int# -> [Int] -> [Int]
    collect _ 0# digits = digits
    collect bytes at digits = case indexInt8Array# bytes at of
      digit -> collect bytes (at -# 1#) (I# digit : digits)

-- | Steele and White's method, for any base and any format.
exactDigits :: Integer -> Integer -> Integer -> Int -> Int -> Int -> ([Int], Int)
exactDigits base radix decoded decodedPower precision least =
  place 0 (2 * radix * abs mantissa * up) (2 * radix * down) (radix * up) (gapBelow * up)
  where
    power = max least decodedPower
    mantissa = decoded `quot` radix ^ (power - decodedPower)
    up = radix ^ max 0 power
    down = radix ^ max 0 (negate power)
    gapBelow = if mantissa == radix ^ (precision - 1) && power > least then 1 else radix

    -- The value is rest / scale, and the midpoints to its neighbours lie above and below it.
    place :: Int -> Integer -> Integer -> Integer -> Integer -> ([Int], Int)
    place point rest scale above below
      | rest + above > scale = place (point + 1) rest (scale * base) above below
      | (rest + above) * base <= scale = place (point - 1) (rest * base) scale (above * base) (below * base)
      | otherwise = (generate (rest * base) scale (above * base) (below * base), point)

    generate :: Integer -> Integer -> Integer -> Integer -> [Int]
    generate scaled scale above below = case scaled `quotRem` scale of
      (digit, rest)
        | rest < below && (rest + above <= scale || 2 * rest < scale) -> [fromInteger digit]
        | rest + above > scale -> [fromInteger digit + 1]
        | otherwise -> fromInteger digit : generate (rest * base) scale (above * base) (below * base)

-- | Rounds digits of a base to a count, ties going to even. If the first result is 1, a carry has
-- put one more digit in front.
roundTo :: Int -> Int -> [Int] -> (Int, [Int])
roundTo base count digits = case foldr add (if roundsUp then 1 else 0, []) kept of
  (0, rounded) -> (0, rounded)
  (_, rounded) -> (1, 1 : rounded)
  where
    kept = take count (digits ++ repeat 0)
    roundsUp = case drop count digits of
      [] -> False
      next : rest
        | 2 * next == base && all (== 0) rest -> count > 0 && odd (last kept)
        | otherwise -> 2 * next >= base

    add :: Int -> (Int, [Int]) -> (Int, [Int])
    add digit (carry, rest)
      | digit + carry == base = (1, 0 : rest)
      | otherwise = (0, digit + carry : rest)

-- | The standard text of a number.
showFloat :: RealFloat a => a -> ShowS
showFloat x = showString (formatRealFloat FFGeneric Nothing x)

-- | A number in a format, with so many digits after the point, or with all that it needs.
formatRealFloat :: RealFloat a => FFFormat -> Maybe Int -> a -> String
formatRealFloat format decimals = formatRealFloatAlt format decimals False

-- | Like 'formatRealFloat'; the flag keeps the point when no digit follows it.
formatRealFloatAlt :: RealFloat a => FFFormat -> Maybe Int -> Bool -> a -> String
formatRealFloatAlt format decimals keepPoint x
  | isNaN x = "NaN"
  | x < 0 || isNegativeZero x = '-' : unsigned (negate x)
  | otherwise = unsigned x
  where
    unsigned y
      | isInfinite y = "Infinity"
      | otherwise = formatDigits format decimals keepPoint (floatToDigits 10 y)

-- | Lays out the result of 'floatToDigits' in base ten.
formatDigits :: FFFormat -> Maybe Int -> Bool -> ([Int], Int) -> String
formatDigits format decimals keepPoint (digits, point) = case (format, decimals) of
  (FFGeneric, _) ->
    formatDigits (if point < 0 || point > 7 then FFExponent else FFFixed) decimals keepPoint (digits, point)
  (FFExponent, Nothing) -> scientific (padded 2 digits) point
  (FFExponent, Just wanted) -> case roundTo 10 (max 0 wanted + 1) digits of
    (carry, rounded) -> scientific (take (max 0 wanted + 1) rounded) (point + carry)
  (FFFixed, Nothing) -> split keepPoint whole (padded (whole + 1) aligned)
  (FFFixed, Just wanted) -> case roundTo 10 (whole + max 0 wanted) aligned of
    (carry, rounded) -> split keepPoint (whole + carry) rounded
  where
    whole = max 1 point
    aligned = replicate (1 - point) 0 ++ digits

    padded :: Int -> [Int] -> [Int]
    padded count ds = ds ++ replicate (count - length ds) 0

    scientific :: [Int] -> Int -> String
    scientific ds at = split False 1 ds ++ 'e' : show (if all (== 0) digits then 0 else at - 1)

    split :: Bool -> Int -> [Int] -> String
    split always at ds = case splitAt at (map intToDigit ds) of
      (before, []) | not always -> before
      (before, after) -> before ++ '.' : after
