-- | Floating-point numbers: their classes, conversions and text.
module GHC.Float
  ( Float (..), Double (..), Float#, Double#, Floating (..), RealFloat (..), log1mexpOrd
    -- * Conversion
  , int2Double, word2Double, double2Int, double2Word, int2Float, word2Float, float2Int, float2Word
  , float2Double, double2Float, rationalToDouble, rationalToFloat, fromRat
  , truncateDouble, floorDouble, ceilingDouble, roundDouble
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
    -- * Text
  , FFFormat (..), floatToDigits, roundTo, formatRealFloat, formatRealFloatAlt, showFloat
  , showSignedFloat
    -- * Arithmetic without classes
  , module GHC.Float.Named
  ) where

import GHC.Base
import GHC.Float.Class
import GHC.Float.Double
import GHC.Float.Format
import GHC.Float.Named
import GHC.Float.Single
import GHC.Num
import GHC.Show
import GHC.Word

castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 (D# x) = W64# (castDoubleToWord64# x)

castWord64ToDouble :: Word64 -> Double
castWord64ToDouble (W64# bits) = D# (castWord64ToDouble# bits)

castFloatToWord32 :: Float -> Word32
castFloatToWord32 (F# x) = W32# (castFloatToWord32# x)

castWord32ToFloat :: Word32 -> Float
castWord32ToFloat (W32# bits) = F# (castWord32ToFloat# bits)

-- | Shows a number at a precedence, given how to show its magnitude.
showSignedFloat :: RealFloat a => (a -> ShowS) -> Int -> a -> ShowS
showSignedFloat showMagnitude precedence x
  | x < 0 || isNegativeZero x = showParen (precedence > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x
