-- | Showing and reading numbers in several bases and formats.
module Numeric
  ( showSigned, showIntAtBase, showInt, showBin, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat
  , floatToDigits, readSigned, readInt, readBin, readDec, readOct, readHex, readFloat, lexDigits
  , fromRat, Floating (..)
  ) where

import GHC.Base
import GHC.Float.Class
import GHC.Float.Format
import GHC.List
import GHC.Num
import GHC.Read
import GHC.Real
import GHC.Show
import Text.ParserCombinators.ReadP (pfail, readP_to_S)
import qualified Text.Read.Lex as L

-- | A number that is not negative in a base, given the character of each digit.
showIntAtBase :: (Integral a, Show a) => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base toChar n
  | base <= 1 = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to unsupported base " ++ show base)
  | n < 0 = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to negative number " ++ show n)
  | otherwise = digitsOf base toChar n

digitsOf :: Integral a => a -> (Int -> Char) -> a -> ShowS
digitsOf base toChar n rest = case quotRem n base of
  (higher, digit) -> case toChar (fromIntegral digit) of
    !c -> if higher == 0 then c : rest else digitsOf base toChar higher (c : rest)

showInt :: Integral a => a -> ShowS
showInt n
  | n < 0 = errorWithoutStackTrace "Numeric.showInt: can't show negative numbers"
  | otherwise = shows (toInteger n)

showBin, showOct, showHex :: (Integral a, Show a) => a -> ShowS
showBin = showIntAtBase 2 intToDigit
showOct = showIntAtBase 8 intToDigit
showHex = showIntAtBase 16 intToDigit

-- | With an exponent (E), without (F), or by the size of the number (G), and with so many digits
-- after the point. The @Alt@ forms always show the point.
showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat decimals x = showString (formatRealFloat FFExponent decimals x)
showFFloat decimals x = showString (formatRealFloat FFFixed decimals x)
showGFloat decimals x = showString (formatRealFloat FFGeneric decimals x)
showFFloatAlt decimals x = showString (formatRealFloatAlt FFFixed decimals True x)
showGFloatAlt decimals x = showString (formatRealFloatAlt FFGeneric decimals True x)

-- | In hexadecimal with a binary exponent, as C's @%a@.
showHFloat :: RealFloat a => a -> ShowS
showHFloat x
  | isNaN x = showString "NaN"
  | x < 0 || isNegativeZero x = showChar '-' . showHFloat (negate x)
  | isInfinite x = showString "Infinity"
  | x == 0 = showString "0x0p+0"
  | otherwise = showString "0x1" . showString (if null fraction then "" else '.' : fraction) . showChar 'p' . shows (power + width)
  where
    (mantissa, power) = decodeFloat x
    width = floatDigits x - 1
    fraction = reverse (dropWhile (== '0') (reverse (drop 1 (showHex (mantissa * 2 ^ (negate width `mod` 4)) ""))))

-- | An unsigned number in a base, given which characters are digits and what their values are.
readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isDigitOf valueOf = readP_to_S (L.readIntP base isDigitOf valueOf)

readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin = readInt 2 (`elem` "01") (\c -> ord c - ord '0')
readOct = readP_to_S L.readOctP
readDec = readP_to_S L.readDecP
readHex = readP_to_S L.readHexP

-- | An unsigned number with an optional fraction and exponent.
readFloat :: RealFrac a => ReadS a
readFloat = readP_to_S (L.lex >>= \lexeme -> case lexeme of
  L.Number number -> return (fromRational (L.numberToRational number))
  _ -> pfail)

-- | Adds a minus sign and parentheses to a reader of unsigned numbers.
readSigned :: Real a => ReadS a -> ReadS a
readSigned unsigned = readParen False (\text ->
  token text ++ [(negate x, rest) | ("-", after) <- lex text, (x, rest) <- token after])
  where
    token text = [(x, rest) | (word, rest) <- lex text, (x, "") <- unsigned word]
