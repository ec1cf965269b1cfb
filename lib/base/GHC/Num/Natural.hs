-- | The type of natural numbers, and its conversions.
module GHC.Num.Natural (Natural, naturalToWord, naturalFromWord, naturalLog2) where

import GHC.Base
import GHC.Natural
import GHC.Num.Integer

naturalFromWord :: Word -> Natural
naturalFromWord = wordToNatural

-- | The position of the highest one, and 0 for zero.
naturalLog2 :: Natural -> Word
naturalLog2 (Natural n) = integerLog2 n
