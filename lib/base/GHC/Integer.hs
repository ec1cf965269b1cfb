-- | Operations on 'Integer' under their older names.
module GHC.Integer
  ( Integer, smallInteger, wordToInteger, integerToInt, integerToWord, plusInteger, minusInteger
  , timesInteger, negateInteger, absInteger, signumInteger, quotInteger, remInteger, divInteger
  , modInteger, quotRemInteger, divModInteger, eqInteger, neqInteger, ltInteger, leInteger
  , gtInteger, geInteger, compareInteger, andInteger, orInteger, xorInteger, complementInteger
  , shiftLInteger, shiftRInteger, testBitInteger, bitInteger, popCountInteger, hashInteger
  , doubleFromInteger, floatFromInteger, encodeDoubleInteger, encodeFloatInteger
  ) where

import GHC.Base
import GHC.Num.Integer hiding (integerToInt, integerToWord)

smallInteger :: Int# -> Integer
smallInteger n = IS n

wordToInteger :: Word# -> Integer
wordToInteger w = integerFromWord# w

integerToInt :: Integer -> Int#
integerToInt n = integerToInt# n

integerToWord :: Integer -> Word#
integerToWord n = integerToWord# n

plusInteger, minusInteger, timesInteger :: Integer -> Integer -> Integer
plusInteger = integerAdd
minusInteger = integerSub
timesInteger = integerMul

negateInteger, absInteger, signumInteger :: Integer -> Integer
negateInteger = integerNegate
absInteger = integerAbs
signumInteger = integerSignum

quotInteger, remInteger, divInteger, modInteger :: Integer -> Integer -> Integer
quotInteger = integerQuot
remInteger = integerRem
divInteger = integerDiv
modInteger = integerMod

quotRemInteger, divModInteger :: Integer -> Integer -> (# Integer, Integer #)
quotRemInteger m n = integerQuotRem# m n
divModInteger m n = integerDivMod# m n

eqInteger, neqInteger, ltInteger, leInteger, gtInteger, geInteger :: Integer -> Integer -> Bool
eqInteger = integerEq
neqInteger = integerNe
ltInteger = integerLt
leInteger = integerLe
gtInteger = integerGt
geInteger = integerGe

compareInteger :: Integer -> Integer -> Ordering
compareInteger = integerCompare

andInteger, orInteger, xorInteger :: Integer -> Integer -> Integer
andInteger = integerAnd
orInteger = integerOr
xorInteger = integerXor

complementInteger :: Integer -> Integer
complementInteger = integerComplement

shiftLInteger, shiftRInteger :: Integer -> Int# -> Integer
shiftLInteger n by = integerShiftL# n (int2Word# by)
shiftRInteger n by = integerShiftR# n (int2Word# by)

testBitInteger :: Integer -> Int# -> Bool
testBitInteger n at = isTrue# (integerTestBit# n (int2Word# at))

bitInteger :: Int# -> Integer
bitInteger at = integerBit# (int2Word# at)

popCountInteger, hashInteger :: Integer -> Int#
popCountInteger n = integerPopCount# n
hashInteger n = integerToInt# n

doubleFromInteger :: Integer -> Double#
doubleFromInteger n = integerToDouble# n

floatFromInteger :: Integer -> Float#
floatFromInteger n = integerToFloat# n

encodeDoubleInteger :: Integer -> Int# -> Double#
encodeDoubleInteger n power = integerEncodeDouble# n power

encodeFloatInteger :: Integer -> Int# -> Float#
encodeFloatInteger n power = integerEncodeFloat# n power
