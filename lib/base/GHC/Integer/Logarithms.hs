-- | Logarithms of whole numbers, rounded down.
module GHC.Integer.Logarithms (wordLog2#, integerLog2#, integerLogBase#) where

import GHC.Base
import qualified GHC.Num.Integer as Integer
import Prelude (Integer, Integral (..), Num (..))

wordLog2# :: Word# -> Int#
wordLog2# w = 63# -# word2Int# (clz# w)

integerLog2# :: Integer -> Int#
integerLog2# n = word2Int# (Integer.integerLog2# n)

-- | Takes the base, which is above 1, first.
integerLogBase# :: Integer -> Integer -> Int#
integerLogBase# base n = case divideOut base of (_, I# count) -> count
  where
    -- What is left of the number after dividing by a power of the base as often as it goes.
    divideOut :: Integer -> (Integer, Int)
    divideOut power
      | n < power = (n, 0)
      | otherwise = case divideOut (power * power) of
          (rest, pairs) | rest < power -> (rest, 2 * pairs)
                        | otherwise -> (rest `quot` power, 2 * pairs + 1)
