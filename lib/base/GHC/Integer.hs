-- | Operations on 'Integer' under their older names.
module GHC.Integer
  ( Integer, smallInteger, wordToInteger, integerToInt, integerToWord, plusInteger, minusInteger
  , timesInteger, negateInteger, absInteger, signumInteger, quotInteger, remInteger, divInteger
  , modInteger, quotRemInteger, divModInteger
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
