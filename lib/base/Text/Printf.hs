{-# LANGUAGE TypeFamilies #-}
-- | Formatting in the manner of C's @printf@.
--
-- A directive is @%@, flags among @-+ 0#@, a width, a precision after a dot, a length modifier, and
-- one of the letters @cdiuobxXeEfFgGsv@. A width or precision of @*@ is taken from the arguments.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt
  , ModifierParser, FormatParse (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char
import Data.Int
import Data.List (stripPrefix)
import Data.Word
import GHC.Base ((<|>))
import GHC.Float.Format (FFFormat (..), formatRealFloatAlt)
import Numeric (showIntAtBase)
import Numeric.Natural (Natural)
import Prelude
import System.IO

-- | Formats its further arguments, as a 'String' or as output.
printf :: PrintfType r => String -> r
printf format = collect format []

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = collectFor handle format []

type Argument = (ModifierParser, FieldFormatter)

argument :: PrintfArg a => a -> Argument
argument x = (parseFormat x, formatArg x)

-- | The types of 'printf' after its format. The arguments so far are in reverse.
class PrintfType r where
  collect :: String -> [Argument] -> r

instance IsChar c => PrintfType [c] where
  collect format arguments = map fromChar (render format (reverse arguments))

instance a ~ () => PrintfType (IO a) where
  collect = collectFor stdout

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format arguments x = collect format (argument x : arguments)

class HPrintfType r where
  collectFor :: Handle -> String -> [Argument] -> r

instance a ~ () => HPrintfType (IO a) where
  collectFor handle format arguments = hPutStr handle (render format (reverse arguments))

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor handle format arguments x = collectFor handle format (argument x : arguments)

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar = id
  fromChar = id

data FormatAdjustment = LeftAdjust | ZeroPad

-- | What stands before a number that is not negative.
data FormatSign = SignPlus | SignSpace

-- | One directive.
data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

-- | The end of a directive: its modifiers and letter, and the format after it.
data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

type FieldFormatter = FieldFormat -> ShowS

type ModifierParser = String -> FormatParse

-- | Values that can fill a directive.
class PrintfArg a where
  formatArg :: a -> FieldFormatter
  parseFormat :: a -> ModifierParser
  parseFormat _ = modifiers []

-- | Reads the first of these modifiers that is there, and then the letter.
modifiers :: [String] -> ModifierParser
modifiers known text =
  case [FormatParse name c rest | name <- known ++ [""], Just (c : rest) <- [stripPrefix name text]] of
    parse : _ -> parse
    [] -> errorShortFormat

-- | The length modifiers, with the bits that each stands for.
lengths :: [(String, Int)]
lengths = [("hh", 8), ("h", 16), ("ll", 64), ("l", 32), ("L", 64)]

render :: String -> [Argument] -> String
render [] [] = []
render [] _ = errorShortFormat
render ('%' : '%' : rest) arguments = '%' : render rest arguments
render ('%' : rest) arguments = directive rest arguments
render (c : rest) arguments = c : render rest arguments

directive :: String -> [Argument] -> String
directive text arguments = case remaining of
  [] -> errorMissingArgument
  (parse, format) : others -> case parse afterPrecision of
    FormatParse given letter rest ->
      format (FieldFormat (fmap abs width) precision adjustment sign ('#' `elem` flags) given letter)
        (render rest others)
  where
    (flags, afterFlags) = span (`elem` "-+ 0#") text
    (width, afterWidth, unused) = quantity afterFlags arguments
    (precision, afterPrecision, remaining) = case afterWidth of
      '.' : rest -> case quantity rest unused of
        (Nothing, after, left) -> (Just 0, after, left)
        given -> given
      _ -> (Nothing, afterWidth, unused)
    adjustment
      | '-' `elem` flags || any (< 0) width = Just LeftAdjust
      | '0' `elem` flags = Just ZeroPad
      | otherwise = Nothing
    sign
      | '+' `elem` flags = Just SignPlus
      | ' ' `elem` flags = Just SignSpace
      | otherwise = Nothing

-- | A width or precision, with the format and the arguments after it.
quantity :: String -> [Argument] -> (Maybe Int, String, [Argument])
quantity ('*' : _) [] = errorMissingArgument
quantity ('*' : rest) ((_, format) : others) =
  case format (FieldFormat Nothing Nothing Nothing Nothing False "" 'd') "" of
    '-' : digits -> (Just (negate (decimal digits)), rest, others)
    digits -> (Just (decimal digits), rest, others)
quantity text arguments = case span isDigit text of
  ([], _) -> (Nothing, text, arguments)
  (digits, rest) -> (Just (decimal digits), rest, arguments)

decimal :: String -> Int
decimal = foldl (\total c -> 10 * total + digitToInt c) 0

-- | Replaces the letter @v@ with a type's usual one.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt usual format = if fmtChar format == 'v' then format {fmtChar = usual} else format

-- | Fills a prefix and a body out to the width. Zeros go between them.
pad :: FieldFormat -> String -> String -> ShowS
pad format prefix body = case fmtAdjust format of
  Just LeftAdjust -> showString prefix . showString body . fill ' '
  Just ZeroPad -> showString prefix . fill '0' . showString body
  Nothing -> fill ' ' . showString prefix . showString body
  where
    fill c = case fmtWidth format of
      Just width -> showString (replicate (width - length prefix - length body) c)
      Nothing -> id

plusSign :: FieldFormat -> String
plusSign format = case fmtSign format of
  Just SignPlus -> "+"
  Just SignSpace -> " "
  Nothing -> ""

formatChar :: Char -> FieldFormatter
formatChar c = formatWhole (Just 0) (toInteger (ord c)) . vFmt 'c'

formatString :: IsChar a => [a] -> FieldFormatter
formatString text format = case fmtChar (vFmt 's' format) of
  's' -> pad format "" (maybe id take (fmtPrecision format) (map toChar text))
  letter -> errorBadFormat letter

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt n = formatWhole (Just (-2 * toInteger (minBound `asTypeOf` n))) (toInteger n)

formatInteger :: Integer -> FieldFormatter
formatInteger = formatWhole Nothing

-- | Formats a whole number, given what to add to a negative one to make it unsigned.
formatWhole :: Maybe Integer -> Integer -> FieldFormatter
formatWhole modulus n format = case fmtChar (vFmt 'd' format) of
  'd' -> signed
  'i' -> signed
  'u' -> unsigned 10 "" id
  'o' -> unsigned 8 "0" id
  'x' -> unsigned 16 "0x" id
  'X' -> unsigned 16 "0X" toUpper
  'b' -> unsigned 2 "0b" id
  'c' | n < 0 || n > 0x10FFFF || not (null (fmtPrecision format) && null (fmtModifiers format)) ->
          perror "illegal char conversion"
      | otherwise -> pad format "" [chr (fromInteger n)]
  letter -> errorBadFormat letter
  where
    signed = field (if n < 0 then "-" else plusSign format) (show (abs n))

    unsigned :: Integer -> String -> (Char -> Char) -> ShowS
    unsigned base prefix style
      | not (fmtAlternate format) || n == 0 = field "" digits
      | base == 8 = field "" (prefix ++ digits)
      | otherwise = field prefix digits
      where
        digits = showIntAtBase base (style . intToDigit) wrapped ""
    wrapped
      | n >= 0 = n
      | Just size <- fmap (2 ^) (lookup (fmtModifiers format) lengths) <|> modulus, n + size >= 0 = n + size
      | otherwise = errorBadArgument

    -- A precision is the least count of digits, and overrules padding with zeros.
    field :: String -> String -> ShowS
    field prefix digits = case (fmtPrecision format, fmtAdjust format) of
      (Nothing, _) -> pad format prefix digits
      (Just least, Just ZeroPad) -> pad format {fmtAdjust = Nothing} prefix (extend least digits)
      (Just least, _) -> pad format prefix (extend least digits)

    extend :: Int -> String -> String
    extend 0 "0" = ""
    extend least digits = replicate (least - length digits) '0' ++ digits

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x format = case lookup (toLower letter) [('e', FFExponent), ('f', FFFixed), ('g', FFGeneric)] of
  Nothing -> errorBadFormat letter
  Just layout -> case map style (formatRealFloatAlt layout (fmtPrecision format) (fmtAlternate format) x) of
    '-' : digits -> pad format "-" digits
    digits -> pad format (plusSign format) digits
  where
    letter = fmtChar (vFmt 'g' format)
    style = if isUpper letter then toUpper else id

perror :: String -> a
perror message = errorWithoutStackTrace ("printf: " ++ message)

errorBadFormat :: Char -> a
errorBadFormat letter = perror ("bad formatting char " ++ show letter)

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"

instance IsChar c => PrintfArg [c] where
  formatArg = formatString

instance PrintfArg Float where
  formatArg = formatRealFloat

instance PrintfArg Double where
  formatArg = formatRealFloat

instance PrintfArg Char where
  formatArg = formatChar
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Integer where
  formatArg = formatInteger
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Natural where
  formatArg = formatInteger . toInteger
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Int where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Int8 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Int16 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Int32 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Int64 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Word where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Word8 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Word16 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Word32 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)

instance PrintfArg Word64 where
  formatArg = formatInt
  parseFormat _ = modifiers (map fst lengths)
