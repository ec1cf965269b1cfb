{-# LANGUAGE ExistentialQuantification, ScopedTypeVariables #-}
-- Numbers of every type.
module Numbers (main) where

import Data.Bits
import Data.Complex
import Data.Fixed
import Data.Int
import Data.Ix
import Data.Ratio
import Data.Word
import Numeric
import Numeric.Natural
import Sweep

-- Each of these is one copy of code for all types, which keeps the program small.
data Whole = forall a. (Integral a, Bits a, Ix a, Show a, Read a, Input a, Result a) => Whole String a
data Inexact = forall a. (RealFloat a, Enum a, Show a, Read a, Input a, Result a) => Inexact String a

wholeNumbers :: Whole -> IO ()
wholeNumbers (Whole name (_ :: a)) = do
  let binary operation (f :: a -> a -> a) = sweep (operation ++ name) f
      moving operation (f :: a -> Int -> a) = sweep (operation ++ name) (\x by -> f x (by * by * by))
  sequence_ (zipWith binary (words "+ - * quot rem div mod gcd lcm .&. .|. xor")
    [(+), (-), (*), quot, rem, div, mod, gcd, lcm, (.&.), (.|.), xor])
  sequence_ (zipWith moving (words "shift rotate") [shift, rotate])
  sequence_ (zipWith (\operation f -> moving operation (\x -> f x . abs))
    (words "shiftL shiftR rotateL setBit clearBit complementBit ^")
    [shiftL, shiftR, rotateL, setBit, clearBit, complementBit, (^)])
  sweep ("pairs" ++ name) (\x (y :: a) -> (quotRem x y, divMod x y, compare x y))
  sweep ("signs" ++ name) (\(x :: a) -> [negate x, abs x, signum x, succ x, pred x, complement x])
  sweep ("bits" ++ name) (\(x :: a) at -> (popCount x, testBit x (at * at), bitSizeMaybe x))
  sweep ("toEnum" ++ name) (\(Wide n) -> toEnum n :: a)
  sweep ("fromEnum" ++ name) (\(x :: a) -> fromEnum x)
  sweep ("narrow" ++ name) (\(x :: a) -> (fromIntegral x :: Int8, fromIntegral x :: Word, toIntegralSized x :: Maybe Word16))
  sweep ("sequences" ++ name) (\x y (z :: a) -> [[x ..], [x, y ..], [x .. z], [x, y .. z]])
  sweep ("index" ++ name) (\x y (z :: a) -> (inRange (x, y) z, index (x, y) z))
  sweep ("text" ++ name) (\(x :: a) -> map Shown [showsPrec 7 x "", showHex x "", showOct x "", showInt x ""])
  sweep ("read" ++ name) (\(n :: Integer) -> reads (show n) :: [(a, String)])

inexactNumbers :: Inexact -> IO ()
inexactNumbers (Inexact name (_ :: a)) = do
  sweep ("arithmetic" ++ name) (\x (y :: a) -> [x + y, x - y, x * y, x / y, x ** y, logBase x y, atan2 x y, max x y, min x y])
  sweep ("functions" ++ name) (\(x :: a) -> map ($ x)
    [exp, log, sqrt, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh, log1p, expm1, log1pexp, log1mexp])
  sweep ("signs" ++ name) (\(x :: a) -> [negate x, abs x, signum x, recip x, succ x, significand x])
  sweep ("rounding" ++ name) (\(x :: a) -> ([truncate x, round x, ceiling x, floor x :: Integer], properFraction x :: (Integer, a)))
  sweep ("parts" ++ name) (\(x :: a) -> (decodeFloat x, exponent x, map ($ x) [isInfinite, isDenormalized, isNegativeZero]))
  sweep ("scale" ++ name) (\(x :: a) n -> (scaleFloat (n ^ 4) x, scaleFloat (negate (n ^ 4)) x, x ^^ n))
  sweep ("encode" ++ name) (\m n -> encodeFloat (m `rem` 2 ^ 24) (n * n * n) :: a)
  sweep ("ratio" ++ name) (\(x :: a) r -> (toRational x, fromRational r :: a, approxRational x 0.001))
  sweep ("sequences" ++ name) (\x y (z :: a) -> [[x ..], [x, y ..], [x .. z], [x, y .. z]])
  sweep ("digits" ++ name) (\(x :: a) -> (shown (floatToDigits 10 (abs x)), floatToDigits 3 (max 1e-30 (abs x))))
  sweep ("text" ++ name) (\(x :: a) -> map Shown [showsPrec 7 x "", showFloat x "", showHFloat x ""])
  sequence_ (zipWith (\style format -> sweep (style ++ name) (\digits (x :: a) -> Shown (format digits x "")))
    (words "E F G FAlt GAlt") [showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt])
  sweep ("read" ++ name) (\(x :: Double) -> reads (show x) :: [(a, String)])

main :: IO ()
main = do
  mapM_ wholeNumbers
    [ Whole " Integer" (0 :: Integer), Whole " Word" (0 :: Word)
    , Whole " Int8" (0 :: Int8), Whole " Int32" (0 :: Int32), Whole " Int64" (0 :: Int64)
    , Whole " Word8" (0 :: Word8), Whole " Word16" (0 :: Word16), Whole " Word64" (0 :: Word64)
    , Whole " Int" (0 :: Int) ]
  mapM_ inexactNumbers [Inexact " Double" (0 :: Double), Inexact " Float" (0 :: Float)]
  sweep "wide Int" (\(Wide x) (Wide y) -> ([x * y, quot x y, rem x y, div x y, mod x y, gcd x y], divMod x y, quotRem x y))
  sweep "wide sequences" (\(Wide x) (Wide y) (Wide z) -> [[x ..], [x, y ..], [x .. z], [x, y .. z]])
  sweep "Natural" (\x (y :: Natural) -> ([x + y, x * y, gcd x y, x .&. y, xor x y], divMod x (y + 1), [x, y ..]))
  sweep "big powers" (\(Wide x) n -> (x ^ abs (n :: Integer), (-1) ^ abs n :: Integer, 0.5 ^^ n :: Double))
  sweep "zeros" (\x y -> [countLeadingZeros (x :: Word16), countTrailingZeros x, countLeadingZeros (y :: Int32)])
  sweep "bytes" (\x -> (byteSwap64 x, bitReverse64 x, byteSwap16 (fromIntegral x)))
  sweep "to Double" (\(Wide x) w -> (fromIntegral x :: Double, fromIntegral (w :: Word64) :: Float))
  sweep "big to Double" (\n -> (fromInteger n :: Double, fromInteger n :: Float))
  sweep "Rational" (\x (y :: Rational) -> ([x + y, x - y, x * y, x / y, recip x, signum x, succ x], compare x y))
  sweep "rounding Rational" (\(x :: Rational) -> ([truncate x, round x, ceiling x, floor x :: Integer], properFraction x :: (Integer, Rational)))
  sweep "Ratio Int" (\a b c d -> shown [op (a % b) (c % d :: Ratio Int) | op <- [(+), (*), (/), max]])
  sweep "Fixed" (\x (y :: Centi) -> ([x * y, x / y, recip x, signum x, mod' x y], round x :: Int, Shown (showFixed True x)))
  sweep "read Fixed" (\(x :: Double) -> reads (showFFloat Nothing x "") :: [(Centi, String)])
  sweep "show Fixed" (\n -> shown (MkFixed n :: Uni, MkFixed n :: Micro, Just (MkFixed n :: Deci)))
  sweep "Complex" (\x (y :: Complex Double) -> ([x * y, x / y, x ** y, abs x, signum x, conjugate x], polar x))
  sweep "Complex functions" (\(x :: Complex Double) -> map ($ x) [exp, log, sqrt, sin, cos, tan, asin, acos, atan])
  sweep "Complex hyperbolic" (\(x :: Complex Double) -> map ($ x) [sinh, cosh, tanh, asinh, acosh, atanh, expm1])
  sweep "Ix tuples" (\low high (i :: (Int, Bool, Char)) -> (range (low, high), rangeSize (low, high), index (low, high) i))
  sweep "Ix others" (\low high i -> (index (low, high) (i :: Ordering), index ((), ()) ()))
