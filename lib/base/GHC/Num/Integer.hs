-- | Integers of any size.
--
-- Each operation handles machine-sized operands itself, in code small enough to inline, and leaves
-- the rest to a slow path that calls the runtime. No division here checks for a zero divisor.
module GHC.Num.Integer
  ( Integer (..), integerZero, integerOne
    -- * Conversion
  , integerFromLiteral#, integerFromInt#, integerFromInt, integerFromWord#, integerFromWord
  , integerToInt#, integerToInt, integerToWord#, integerToWord
  , integerToDouble#, integerToFloat#, integerEncodeDouble#, integerEncodeFloat#, integerToString
    -- * Comparison
  , integerEq, integerNe, integerLt, integerLe, integerGt, integerGe, integerCompare
  , integerIsZero, integerIsOne, integerIsNegative
    -- * Arithmetic
  , integerAdd, integerSub, integerMul, integerSqr, integerNegate, integerAbs, integerSignum
  , integerSignum#, integerQuot, integerRem, integerDiv, integerMod
  , integerQuotRem#, integerQuotRem, integerDivMod#, integerDivMod, integerGcd, integerLcm
    -- * Bits
  , integerAnd, integerOr, integerXor, integerComplement, integerShiftL#, integerShiftL
  , integerShiftR#, integerShiftR, integerBit#, integerBit, integerTestBit#, integerTestBit
  , integerPopCount#, integerLog2#, integerLog2
  ) where

import GHC.Ascii
import GHC.Base
import GHC.Num.Limbs

-- | A number that fits an 'Int' is always 'IS'. Any other is positive ('IP') or negative ('IN'),
-- with the limbs of its magnitude, of which the last is not zero.
data Integer = IS Int# | IP ByteArray# | IN ByteArray#

instance Eq Integer where
  (==) = integerEq
  (/=) = integerNe

instance Ord Integer where
  compare = integerCompare
  (<) = integerLt
  (<=) = integerLe
  (>) = integerGt
  (>=) = integerGe

integerZero, integerOne :: Integer
integerZero = IS 0#
integerOne = IS 1#

-- Limbs

absolute :: Int# -> Int#
absolute n = if isTrue# (n <# 0#) then negateInt# n else n

larger, smaller :: Int# -> Int# -> Int#
larger m n = if isTrue# (m ># n) then m else n
smaller m n = if isTrue# (m <# n) then m else n

-- | The limbs and the size of any number.
limbsOf :: Integer -> (# ByteArray#, Int# #)
limbsOf (IS n) = (# singleLimb (int2Word# (absolute n)), (n ># 0#) -# (n <# 0#) #)
limbsOf (IP limbs) = (# limbs, limbCount limbs #)
limbsOf (IN limbs) = (# limbs, negateInt# (limbCount limbs) #)

-- | The number in a result array, which has at least one limb.
finish :: Limbs -> Int# -> State# RealWorld -> (# State# RealWorld, Integer #)
finish result size s0 = case readIntArray# result 0# s0 of
  (# s1, low #)
    | isTrue# (size ==# 0#) -> (# s1, IS 0# #)
    | isTrue# (size ==# 1#) && isTrue# (low ># 0#) -> (# s1, IS low #)
    | isTrue# (size ==# -1#) && isTrue# (negateInt# low <# 0#) -> (# s1, IS (negateInt# low) #)
    | otherwise -> case freezeLimbs result (absolute size) s1 of
        (# s2, limbs #) -> if isTrue# (size ># 0#) then (# s2, IP limbs #) else (# s2, IN limbs #)

-- | The number that an operation writes into this many limbs.
produce :: Int# -> (Limbs -> IO Int) -> Integer
produce count operation = case runRW# run of (# _, number #) -> number
  where
    run :: State# RealWorld -> (# State# RealWorld, Integer #)
    run s0 = case newLimbs count s0 of
      (# s1, result #) -> case unIO (operation result) s1 of
        (# s2, I# size #) -> finish result size s2
{-# INLINE produce #-}

-- | Runs an operation, given the length of its result for the lengths of its operands.
binary :: (Int# -> Int# -> Int#) -> Operation -> Integer -> Integer -> Integer
binary count operation x y = case limbsOf x of
  (# a, m #) -> case limbsOf y of
    (# b, n #) -> produce (count (absolute m) (absolute n)) (\result -> operation result a m b n)
{-# INLINE binary #-}

oneMoreThanLonger :: Int# -> Int# -> Int#
oneMoreThanLonger m n = larger m n +# 1#

-- | The count of limbs, taking a small number to have one.
lengthOf :: Integer -> Int#
lengthOf (IS _) = 1#
lengthOf (IP limbs) = limbCount limbs
lengthOf (IN limbs) = limbCount limbs

-- Conversion

-- | A literal: whether it is negative, and the length and address of its little-endian magnitude.
integerFromLiteral# :: Int# -> Int# -> Addr# -> Integer
integerFromLiteral# negative bytes address = case uncheckedIShiftRL# bytes 3# +# 1# of
  count -> produce count (\result -> IO (\s ->
    measure result count
      (copyAddrToByteArray# address result 0# bytes (writeIntArray# result (count -# 1#) 0# s))))
  where
    measure :: Limbs -> Int# -> State# RealWorld -> (# State# RealWorld, Int #)
    measure _ 0# s = (# s, I# 0# #)
    measure result count s0 = case readIntArray# result (count -# 1#) s0 of
      (# s1, 0# #) -> measure result (count -# 1#) s1
      (# s1, _ #) -> if isTrue# negative then (# s1, I# (negateInt# count) #) else (# s1, I# count #)
{-# NOINLINE integerFromLiteral# #-}

integerFromInt# :: Int# -> Integer
integerFromInt# n = IS n

integerFromInt :: Int -> Integer
integerFromInt (I# n) = IS n

integerFromWord# :: Word# -> Integer
integerFromWord# w = if isTrue# (word2Int# w >=# 0#) then IS (word2Int# w) else fromLimb w
{-# INLINE integerFromWord# #-}

fromLimb :: Word# -> Integer
fromLimb w = IP (singleLimb w)
{-# NOINLINE fromLimb #-}

integerFromWord :: Word -> Integer
integerFromWord (W# w) = integerFromWord# w

-- | The low 64 bits, in two's complement.
integerToInt# :: Integer -> Int#
integerToInt# (IS n) = n
integerToInt# x = lowBits x
{-# INLINE [1] integerToInt# #-}

-- The second rule makes a constant of a 'Word' literal whose top bit is set.
{-# RULES
"integerToInt/small" forall n. integerToInt# (IS n) = n
"integerToInt/literal" forall address.
  integerToInt# (integerFromLiteral# 0# 8# address) = indexIntOffAddr# address 0#
  #-}

lowBits :: Integer -> Int#
lowBits (IS n) = n
lowBits (IP limbs) = indexIntArray# limbs 0#
lowBits (IN limbs) = negateInt# (indexIntArray# limbs 0#)
{-# NOINLINE lowBits #-}

integerToInt :: Integer -> Int
integerToInt x = I# (integerToInt# x)

integerToWord# :: Integer -> Word#
integerToWord# x = int2Word# (integerToInt# x)
{-# INLINE integerToWord# #-}

integerToWord :: Integer -> Word
integerToWord x = W# (integerToWord# x)

integerToDouble# :: Integer -> Double#
integerToDouble# (IS n) = int2Double# n
integerToDouble# x = integerEncodeDouble# x 0#
{-# INLINE integerToDouble# #-}

integerToFloat# :: Integer -> Float#
integerToFloat# (IS n) = int2Float# n
integerToFloat# x = integerEncodeFloat# x 0#
{-# INLINE integerToFloat# #-}

-- | The number times a power of two.
integerEncodeDouble# :: Integer -> Int# -> Double#
integerEncodeDouble# (IS n) power = scaleDouble# (int2Double# n) power
integerEncodeDouble# x power = case limbsOf x of (# a, size #) -> limbsEncodeDouble a size power
{-# NOINLINE integerEncodeDouble# #-}

integerEncodeFloat# :: Integer -> Int# -> Float#
integerEncodeFloat# x power = double2Float# (integerEncodeDouble# x power)

-- | Puts the number in decimal, with any minus sign, in front of a string.
integerToString :: Integer -> String -> String
integerToString (IS n) rest
  | isTrue# (n <# 0#) = '-' : wordDigits (int2Word# (negateInt# n)) rest
  | otherwise = wordDigits (int2Word# n) rest
integerToString (IP limbs) rest = limbDigits limbs rest
integerToString (IN limbs) rest = '-' : limbDigits limbs rest

wordDigits :: Word# -> String -> String
wordDigits w rest = case quotWord# w 10## of
  tens -> case chr# (48# +# word2Int# (minusWord# w (timesWord# tens 10##))) of
    digit | isTrue# (eqWord# tens 0##) -> C# digit : rest
          | otherwise -> wordDigits tens (C# digit : rest)

limbDigits :: ByteArray# -> String -> String
limbDigits limbs rest =
  appendAscii (20# *# limbCount limbs) (\out -> limbsDecimal out limbs (limbCount limbs)) rest

-- Comparison

-- | Negative, zero or positive, as the first number is less than, equal to or above the second.
compareBig :: Integer -> Integer -> Int#
compareBig (IS m) (IS n) = (m ># n) -# (m <# n)
compareBig (IP a) (IP b) = limbsCompare a (limbCount a) b (limbCount b)
compareBig (IN a) (IN b) = limbsCompare b (limbCount b) a (limbCount a)
compareBig (IP _) _ = 1#
compareBig _ (IN _) = 1#
compareBig _ _ = -1#
{-# NOINLINE compareBig #-}

integerEq, integerNe, integerLt, integerLe, integerGt, integerGe :: Integer -> Integer -> Bool
integerEq (IS m) (IS n) = isTrue# (m ==# n)
integerEq !x !y = isTrue# (compareBig x y ==# 0#)
integerNe (IS m) (IS n) = isTrue# (m /=# n)
integerNe !x !y = isTrue# (compareBig x y /=# 0#)
integerLt (IS m) (IS n) = isTrue# (m <# n)
integerLt !x !y = isTrue# (compareBig x y <# 0#)
integerLe (IS m) (IS n) = isTrue# (m <=# n)
integerLe !x !y = isTrue# (compareBig x y <=# 0#)
integerGt (IS m) (IS n) = isTrue# (m ># n)
integerGt !x !y = isTrue# (compareBig x y ># 0#)
integerGe (IS m) (IS n) = isTrue# (m >=# n)
integerGe !x !y = isTrue# (compareBig x y >=# 0#)

integerCompare :: Integer -> Integer -> Ordering
integerCompare (IS m) (IS n) = compare (I# m) (I# n)
integerCompare !x !y = compare (I# (compareBig x y)) (I# 0#)

integerIsZero, integerIsOne, integerIsNegative :: Integer -> Bool
integerIsZero (IS 0#) = True
integerIsZero _ = False
integerIsOne (IS 1#) = True
integerIsOne _ = False
integerIsNegative (IS n) = isTrue# (n <# 0#)
integerIsNegative (IP _) = False
integerIsNegative (IN _) = True

-- Arithmetic

integerAdd, integerSub, integerMul :: Integer -> Integer -> Integer
integerAdd (IS m) (IS n) | (# total, 0# #) <- addIntC# m n = IS total
integerAdd x y = addBig x y
integerSub (IS m) (IS n) | (# difference, 0# #) <- subIntC# m n = IS difference
integerSub x y = subtractBig x y
integerMul (IS m) (IS n) | (# low, 0# #) <- mulIntC# m n = IS low
integerMul x y = multiplyBig x y

addBig, subtractBig, multiplyBig :: Integer -> Integer -> Integer
addBig !x (IS 0#) = x
addBig (IS 0#) y = y
addBig x y = binary oneMoreThanLonger limbsAdd x y
{-# NOINLINE addBig #-}
subtractBig !x (IS 0#) = x
subtractBig x y = binary oneMoreThanLonger (\r a m b n -> limbsAdd r a m b (negateInt# n)) x y
{-# NOINLINE subtractBig #-}
multiplyBig !_ (IS 0#) = IS 0#
multiplyBig x (IS 1#) = x
multiplyBig (IS 0#) _ = IS 0#
multiplyBig (IS 1#) y = y
multiplyBig x y = binary (+#) limbsMultiply x y
{-# NOINLINE multiplyBig #-}

integerSqr :: Integer -> Integer
integerSqr x = integerMul x x

integerNegate :: Integer -> Integer
integerNegate (IS n) | (# negated, 0# #) <- subIntC# 0# n = IS negated
integerNegate x = negateBig x

-- | Shares the limbs, except for the one magnitude that is small only when negative.
negateBig :: Integer -> Integer
negateBig (IN limbs) = IP limbs
negateBig (IP limbs) | isTrue# (limbCount limbs ># 1#) = IN limbs
negateBig x = subtractBig (IS 0#) x
{-# NOINLINE negateBig #-}

integerAbs, integerSignum :: Integer -> Integer
integerAbs x = if integerIsNegative x then integerNegate x else x
integerSignum x = IS (integerSignum# x)

integerSignum# :: Integer -> Int#
integerSignum# (IS n) = (n ># 0#) -# (n <# 0#)
integerSignum# (IP _) = 1#
integerSignum# (IN _) = -1#

-- The machine divides when the divisor is positive, which rules out the one quotient that overflows.
integerQuot, integerRem, integerDiv, integerMod :: Integer -> Integer -> Integer
integerQuot (IS m) (IS n) | isTrue# (n ># 0#) = IS (quotInt# m n)
integerQuot x y = quotientBig x y
integerRem (IS m) (IS n) | isTrue# (n ># 0#) = IS (remInt# m n)
integerRem x y = remainderBig x y
integerDiv (IS m) (IS n) | isTrue# (n ># 0#) = IS (divInt# m n)
integerDiv x y = divBig x y
integerMod (IS m) (IS n) | isTrue# (n ># 0#) = IS (modInt# m n)
integerMod x y = modBig x y

-- | Whether the quotient is plainly zero.
tooShort :: Integer -> Integer -> Bool
tooShort !x !y = integerIsZero x || isTrue# (lengthOf x <# lengthOf y)

quotientBig, remainderBig, divBig, modBig :: Integer -> Integer -> Integer
quotientBig !x (IS 1#) = x
quotientBig x y
  | tooShort x y = IS 0#
  | otherwise = binary (\m n -> m -# n +# 1#) limbsQuotient x y
{-# NOINLINE quotientBig #-}
remainderBig x y
  | tooShort x y = x
  | otherwise = binary (\_ n -> n) limbsRemainder x y
{-# NOINLINE remainderBig #-}
divBig x y
  | integerIsNegative x == integerIsNegative y = quotientBig x y
  | otherwise = case divModBig x y of (# q, _ #) -> q
{-# NOINLINE divBig #-}
modBig x y = case remainderBig x y of
  !r -> if opposes r y then integerAdd r y else r
{-# NOINLINE modBig #-}

-- | Whether a remainder has the opposite sign to its divisor.
opposes :: Integer -> Integer -> Bool
opposes r y = isTrue# (integerSignum# r +# integerSignum# y ==# 0#)

integerQuotRem#, integerDivMod# :: Integer -> Integer -> (# Integer, Integer #)
integerQuotRem# (IS m) (IS n) | isTrue# (n ># 0#) = case quotInt# m n of
  q -> (# IS q, IS (m -# q *# n) #)
integerQuotRem# x y = quotRemBig x y
integerDivMod# (IS m) (IS n) | isTrue# (n ># 0#) = case divInt# m n of
  q -> (# IS q, IS (m -# q *# n) #)
integerDivMod# x y = divModBig x y

quotRemBig, divModBig :: Integer -> Integer -> (# Integer, Integer #)
quotRemBig x y
  | tooShort x y = (# IS 0#, x #)
  | (# a, m #) <- limbsOf x, (# b, n #) <- limbsOf y = case runRW# (divideLimbs a m b n) of
      (# _, q, r #) -> (# q, r #)
{-# NOINLINE quotRemBig #-}
divModBig x y = case quotRemBig x y of
  (# q, r #)
    | opposes r y, !below <- integerSub q (IS 1#), !rest <- integerAdd r y -> (# below, rest #)
    | otherwise -> (# q, r #)
{-# NOINLINE divModBig #-}

divideLimbs
  :: ByteArray# -> Int# -> ByteArray# -> Int#
  -> State# RealWorld -> (# State# RealWorld, Integer, Integer #)
divideLimbs a m b n s0 = case newLimbs (absolute m -# absolute n +# 1#) s0 of
  (# s1, quotient #) -> case newLimbs (absolute n +# 1#) s1 of
    (# s2, remainder #) -> case unIO (limbsDivide quotient remainder a m b n) s2 of
      (# s3, I# quotientSize #) -> case readIntArray# remainder (absolute n) s3 of
        (# s4, remainderSize #) -> case finish quotient quotientSize s4 of
          (# s5, q #) -> case finish remainder remainderSize s5 of
            (# s6, r #) -> (# s6, q, r #)

integerQuotRem, integerDivMod :: Integer -> Integer -> (Integer, Integer)
integerQuotRem x y = case integerQuotRem# x y of (# q, r #) -> (q, r)
integerDivMod x y = case integerDivMod# x y of (# q, r #) -> (q, r)

integerGcd, integerLcm :: Integer -> Integer -> Integer
integerGcd (IS 0#) !y = integerAbs y
integerGcd x (IS 0#) = integerAbs x
integerGcd (IS m) (IS n) = integerFromWord# (wordGcd (int2Word# (absolute m)) (int2Word# (absolute n)))
integerGcd x@(IS _) y = integerGcd x (remainderBig y x)
integerGcd x y@(IS _) = integerGcd y (remainderBig x y)
integerGcd x y = binary smaller limbsGcd x y
integerLcm (IS 0#) !_ = IS 0#
integerLcm x y = integerAbs (integerMul (integerQuot x (integerGcd x y)) y)

-- | Stein's algorithm, for the magnitudes of 'Int's that are not zero. Which of two numbers is the
-- less cannot be predicted, so a step has no branch.
wordGcd :: Word# -> Word# -> Word#
wordGcd v w = uncheckedShiftL# (int2Word# (go (oddPart v) (oddPart w))) (word2Int# (ctz# (or# v w)))
  where
    oddPart :: Word# -> Int#
    oddPart u = word2Int# (uncheckedShiftRL# u (word2Int# (ctz# u)))
    go :: Int# -> Int# -> Int#
    go a b = case a -# b of
      0# -> a
      gap -> case uncheckedIShiftRA# gap 63# of
        sign -> go (b +# andI# gap sign)
          (uncheckedIShiftRL# (xorI# gap sign -# sign) (word2Int# (ctz# (int2Word# gap))))

-- Bits

integerAnd, integerOr, integerXor :: Integer -> Integer -> Integer
integerAnd (IS m) (IS n) = IS (andI# m n)
integerAnd x y = andBig x y
integerOr (IS m) (IS n) = IS (orI# m n)
integerOr x y = bitwiseBig 1# x y
integerXor (IS m) (IS n) = IS (xorI# m n)
integerXor x y = bitwiseBig 2# x y

andBig :: Integer -> Integer -> Integer
andBig !x (IS n) | isTrue# (n >=# 0#) = IS (andI# (lowBits x) n)
andBig (IS m) y | isTrue# (m >=# 0#) = IS (andI# m (lowBits y))
andBig x y = bitwiseBig 0# x y
{-# NOINLINE andBig #-}

bitwiseBig :: Int# -> Integer -> Integer -> Integer
bitwiseBig which x y = binary oneMoreThanLonger (\r a m b n -> limbsBitwise r a m b n which) x y
{-# NOINLINE bitwiseBig #-}

integerComplement :: Integer -> Integer
integerComplement (IS n) = IS (notI# n)
integerComplement x = subtractBig (IS -1#) x

integerShiftL#, integerShiftR# :: Integer -> Word# -> Integer
integerShiftL# (IS n) by
  | isTrue# (ltWord# by 64##), shifted <- uncheckedIShiftL# n (word2Int# by)
  , isTrue# (uncheckedIShiftRA# shifted (word2Int# by) ==# n) = IS shifted
integerShiftL# x by = shiftLeftBig x (word2Int# by)
integerShiftR# (IS n) by | isTrue# (ltWord# by 64##) = IS (uncheckedIShiftRA# n (word2Int# by))
integerShiftR# x by = shiftRightBig x (word2Int# by)

shiftLeftBig, shiftRightBig :: Integer -> Int# -> Integer
shiftLeftBig (IS 0#) _ = IS 0#
shiftLeftBig x by = case limbsOf x of
  (# a, size #) ->
    produce (absolute size +# uncheckedIShiftRL# by 6# +# 1#) (\r -> limbsShiftLeft r a size by)
{-# NOINLINE shiftLeftBig #-}
shiftRightBig x by = case limbsOf x of
  (# a, size #) -> case absolute size -# uncheckedIShiftRL# by 6# of
    kept | isTrue# (kept ># 0#) -> produce (kept +# 1#) (\r -> limbsShiftRight r a size by)
         | otherwise -> IS (negateInt# (size <# 0#))
{-# NOINLINE shiftRightBig #-}

integerShiftL, integerShiftR :: Integer -> Word -> Integer
integerShiftL x (W# by) = integerShiftL# x by
integerShiftR x (W# by) = integerShiftR# x by

integerBit# :: Word# -> Integer
integerBit# at = integerShiftL# (IS 1#) at

integerBit :: Word -> Integer
integerBit (W# at) = integerBit# at

integerTestBit# :: Integer -> Word# -> Int#
integerTestBit# (IP limbs) at = case word2Int# (uncheckedShiftRL# at 6#) of
  index | isTrue# (index >=# limbCount limbs) -> 0#
        | otherwise ->
            andI# 1# (uncheckedIShiftRL# (indexIntArray# limbs index) (andI# (word2Int# at) 63#))
integerTestBit# x at = andI# 1# (integerToInt# (integerShiftR# x at))

integerTestBit :: Integer -> Word -> Bool
integerTestBit x (W# at) = isTrue# (integerTestBit# x at)

-- | The count of ones in the magnitude, with the number's sign.
integerPopCount# :: Integer -> Int#
integerPopCount# x = case limbsOf x of
  (# limbs, size #) -> integerSignum# x *# count limbs (absolute size) 0#
  where
    count :: ByteArray# -> Int# -> Int# -> Int#
    count _ 0# total = total
    count limbs n total =
      count limbs (n -# 1#) (total +# word2Int# (popCnt# (indexWordArray# limbs (n -# 1#))))

-- | The position of the highest one in a positive number, and 0 for any other.
integerLog2# :: Integer -> Word#
integerLog2# (IS n) | isTrue# (n ># 0#) = minusWord# 63## (clz# (int2Word# n))
integerLog2# (IP limbs) = case limbCount limbs -# 1# of
  top -> minusWord# (int2Word# (64# *# top +# 63#)) (clz# (indexWordArray# limbs top))
integerLog2# _ = 0##

integerLog2 :: Integer -> Word
integerLog2 x = W# (integerLog2# x)
