-- | Characters: their classes, case and codes.
module Data.Char
  ( Char
    -- * Classification
  , isControl, isSpace, isLower, isUpper, isAlpha, isAlphaNum, isPrint, isDigit, isOctDigit
  , isHexDigit, isLetter, isMark, isNumber, isPunctuation, isSymbol, isSeparator
  , isAscii, isLatin1, isAsciiUpper, isAsciiLower, GeneralCategory (..), generalCategory
    -- * Conversion
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr
    -- * Source notation
  , showLitChar, lexLitChar, readLitChar
  ) where

import GHC.Base
import GHC.Char
import GHC.Num
import GHC.Read
import GHC.Show
import GHC.Unicode

isLetter :: Char -> Bool
isLetter = isAlpha

-- | The value of a hexadecimal digit.
digitToInt :: Char -> Int
digitToInt c
  | isDigit c = ord c - ord '0'
  | isHexDigit c = ord c - ord (if c >= 'a' then 'a' else 'A') + 10
  | otherwise = notADigit c

notADigit :: Char -> a
notADigit c = errorWithoutStackTrace ("Char.digitToInt: not a digit " ++ show c)
{-# NOINLINE notADigit #-}
