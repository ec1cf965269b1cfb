-- | The Unicode properties of characters. ASCII is settled here, and the rest by the runtime's tables.
module GHC.Unicode
  ( GeneralCategory (..), generalCategory
  , isAscii, isLatin1, isControl, isAsciiUpper, isAsciiLower, isPrint, isSpace, isUpper, isLower
  , isAlpha, isDigit, isOctDigit, isHexDigit, isAlphaNum, isPunctuation, isSymbol, isMark, isNumber
  , isSeparator, toUpper, toLower, toTitle
  ) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Real ()
import GHC.Show

-- | The general categories, in the order of the Unicode standard.
data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Show, Eq, Ord, Enum, Bounded, Ix)

foreign import ccall unsafe "lazuli_char_category" categoryNumber :: Int -> Int
foreign import ccall unsafe "lazuli_char_upper" upperCode :: Int -> Int
foreign import ccall unsafe "lazuli_char_lower" lowerCode :: Int -> Int
foreign import ccall unsafe "lazuli_char_title" titleCode :: Int -> Int

generalCategory :: Char -> GeneralCategory
generalCategory c = toEnum (categoryNumber (ord c))

-- | Whether a character's category lies between two others, or is one of them.
among :: GeneralCategory -> GeneralCategory -> Char -> Bool
among low high c = case categoryNumber (ord c) of
  number -> I# (dataToTag# low) <= number && number <= I# (dataToTag# high)

between :: Char -> Char -> Char -> Bool
between (C# low) (C# high) (C# c) =
  isTrue# (leWord# (int2Word# (ord# c -# ord# low)) (int2Word# (ord# high -# ord# low)))
{-# INLINE between #-}

isAscii, isLatin1, isAsciiUpper, isAsciiLower, isDigit, isOctDigit, isHexDigit :: Char -> Bool
isAscii c = c < '\x80'
isLatin1 c = c <= '\xFF'
isAsciiUpper c = between 'A' 'Z' c
isAsciiLower c = between 'a' 'z' c
isDigit c = between '0' '9' c
isOctDigit c = between '0' '7' c
isHexDigit c = isDigit c || between 'a' 'f' c || between 'A' 'F' c

isControl, isPrint, isSpace, isUpper, isLower, isAlpha, isAlphaNum :: Char -> Bool
isControl c = c < ' ' || between '\x7F' '\x9F' c
isPrint c = if isAscii c then between ' ' '~' c else among UppercaseLetter Space c
isSpace c = if isAscii c then c == ' ' || between '\t' '\r' c else among Space Space c
isUpper c = if isAscii c then isAsciiUpper c else isWideUpper c
isLower c = if isAscii c then isAsciiLower c else among LowercaseLetter LowercaseLetter c
isAlpha c = if isAscii c then isAsciiLower c || isAsciiUpper c else among UppercaseLetter OtherLetter c
isAlphaNum c
  | isAscii c = isAsciiLower c || isAsciiUpper c || isDigit c
  | otherwise = isWideAlphaNum c

isWideUpper, isWideAlphaNum :: Char -> Bool
isWideUpper c = among UppercaseLetter UppercaseLetter c || among TitlecaseLetter TitlecaseLetter c
isWideAlphaNum c = among UppercaseLetter OtherLetter c || isNumber c

isMark, isNumber, isPunctuation, isSymbol, isSeparator :: Char -> Bool
isMark c = among NonSpacingMark EnclosingMark c
isNumber c = among DecimalNumber OtherNumber c
isPunctuation c = among ConnectorPunctuation OtherPunctuation c
isSymbol c = among MathSymbol OtherSymbol c
isSeparator c = among Space ParagraphSeparator c

toUpper, toLower, toTitle :: Char -> Char
toUpper c
  | isAsciiLower c = unsafeChr (ord c - 32)
  | isAscii c = c
  | otherwise = unsafeChr (upperCode (ord c))
toLower c
  | isAsciiUpper c = unsafeChr (ord c + 32)
  | isAscii c = c
  | otherwise = unsafeChr (lowerCode (ord c))
toTitle c = unsafeChr (titleCode (ord c))
