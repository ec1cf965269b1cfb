-- | The tokens of Haskell, as @read@ sees them.
module Text.Read.Lex
  ( Lexeme (..), Number, numberToInteger, numberToFixed, numberToRational, numberToRangedRational
  , lex, expect, hsLex, lexChar, readIntP, readOctP, readDecP, readHexP, isSymbolChar
  , digitsValue
  ) where

import GHC.Base hiding (Symbol, many)
import GHC.Char
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Unicode
import Text.ParserCombinators.ReadP

data Lexeme
  = Char Char
  | String String
  | Punc String
  | Ident String
  | Symbol String
  | Number Number
  | EOF
  deriving (Eq, Show)

-- | A numeric literal: digits in a base, or decimal digits with a fraction and an exponent.
data Number = MkNumber Int [Int] | MkDecimal [Int] (Maybe [Int]) (Maybe Integer)
  deriving (Eq, Show)

-- | The value of a literal that has no fraction and no exponent.
numberToInteger :: Number -> Maybe Integer
numberToInteger (MkNumber base digits) = Just (digitsValue (toInteger base) digits)
numberToInteger (MkDecimal whole Nothing Nothing) = Just (digitsValue 10 whole)
numberToInteger _ = Nothing

-- | The whole part and so many digits of the fraction, of a literal that has no exponent.
numberToFixed :: Integer -> Number -> Maybe (Integer, Integer)
numberToFixed places (MkDecimal whole (Just fraction) Nothing) =
  Just (digitsValue 10 whole, digitsValue 10 (take (fromInteger places) (fraction ++ repeat 0)))
numberToFixed _ number = fmap (\whole -> (whole, 0)) (numberToInteger number)

-- | All the digits of a decimal literal, and the power of ten that the last one counts.
scientific :: [Int] -> Maybe [Int] -> Maybe Integer -> ([Int], Integer)
scientific whole fraction power = (whole ++ after, orElse 0 power - toInteger (length after))
  where
    after = orElse [] fraction

orElse :: a -> Maybe a -> a
orElse x Nothing = x
orElse _ (Just x) = x

numberToRational :: Number -> Rational
numberToRational (MkNumber base digits) = digitsValue (toInteger base) digits :% 1
numberToRational (MkDecimal whole fraction power) = case scientific whole fraction power of
  (digits, scale)
    | scale >= 0 -> (digitsValue 10 digits * 10 ^ scale) :% 1
    | otherwise -> digitsValue 10 digits % 10 ^ negate scale

-- | Like 'numberToRational', but quick for an exponent far outside a 'floatRange': too large a
-- number gives nothing, and too small a one gives zero.
numberToRangedRational :: (Int, Int) -> Number -> Maybe Rational
numberToRangedRational (low, high) (MkDecimal whole fraction power@(Just _))
  | null significant || magnitude < toInteger low - 3 = Just 0
  | magnitude > toInteger high + 3 = Nothing
  where
    (digits, scale) = scientific whole fraction power
    significant = dropWhile (== 0) digits
    magnitude = toInteger (length significant) + scale
numberToRangedRational _ number = Just (numberToRational number)

-- | The value of digits in a base. Joining neighbours in rounds keeps long numbers from costing
-- quadratic time.
digitsValue :: Num a => a -> [Int] -> a
digitsValue base digits = rounds base (length digits) (map fromIntegral digits)
  where
    rounds place size values
      | size <= (18 :: Int) = foldl' (\total value -> total * place + value) 0 values
      | otherwise = rounds (place * place) ((size + 1) `quot` 2) (pairs place (if odd size then 0 : values else values))
    pairs place (high : low : rest) = let !both = high * place + low in both : pairs place rest
    pairs _ _ = []

-- | The next token, after any white space.
lex :: ReadP Lexeme
lex = skipSpaces >> token

expect :: Lexeme -> ReadP ()
expect wanted = lex >>= \found -> if found == wanted then return () else pfail

-- | The text of the next token.
hsLex :: ReadP String
hsLex = skipSpaces >> gather token >>= \(text, _) -> return text

token :: ReadP Lexeme
token = look >>= \input -> case input of
  [] -> return EOF
  c : _
    | isDigit c -> fmap Number (number input)
    | isAlpha c || c == '_' -> fmap Ident (munch (\next -> isAlphaNum next || next == '_' || next == '\''))
    | c == '\'' -> fmap Char (get *> unescaped (/= '\'') <* char '\'')
    | c == '"' -> get >> stringBody []
    | isPunctuationToken c -> get >> return (Punc [c])
    | isSymbolChar c -> fmap operator (munch isSymbolChar)
    | otherwise -> pfail
  where
    operator :: String -> Lexeme
    operator name
      | name `elem` ["..", "::", "=", "\\", "|", "<-", "->", "@", "~", "=>"] = Punc name
      | otherwise = Symbol name

isPunctuationToken :: Char -> Bool
isPunctuationToken c = c `elem` ",;()[]{}`"

-- | Whether a character can be part of an operator.
isSymbolChar :: Char -> Bool
isSymbolChar c
  | isAscii c = c `elem` "!#$%&*+-./:<=>?@\\^|~"
  | otherwise =
      isSymbol c || generalCategory c `elem` [ConnectorPunctuation, DashPunctuation, OtherPunctuation]

number :: String -> ReadP Number
number ('0' : letter : c : _)
  | Just base <- baseOf letter, digitValue c < base = get >> get >> fmap (MkNumber base) (digitsIn base)
number _ = liftA2 MkDecimal (digitsIn 10) fraction <*> power
  where
    fraction = look >>= \input -> case input of
      '.' : c : _ | isDigit c -> get >> fmap Just (digitsIn 10)
      _ -> return Nothing
    power = look >>= \input -> case input of
      e : rest | e == 'e' || e == 'E' -> (get >> fmap Just (signed rest)) <++ return Nothing
      _ -> return Nothing
    signed :: String -> ReadP Integer
    signed ('-' : _) = get >> fmap negate readDecP
    signed ('+' : _) = get >> readDecP
    signed _ = readDecP

baseOf :: Char -> Maybe Int
baseOf letter
  | letter == 'x' || letter == 'X' = Just 16
  | letter == 'o' || letter == 'O' = Just 8
  | otherwise = Nothing

-- | The value of a hexadecimal digit, and 16 for any other character.
digitValue :: Char -> Int
digitValue c
  | isDigit c = ord c - ord '0'
  | isHexDigit c = ord (toLower c) - ord 'a' + 10
  | otherwise = 16

digitsIn :: Int -> ReadP [Int]
digitsIn base = fmap (map digitValue) (munch1 (\c -> digitValue c < base))

-- | Digits in a base, given which characters are digits and what their values are.
readIntP :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadP a
readIntP base isDigitOf valueOf = fmap (digitsValue base . map valueOf) (munch1 isDigitOf)

readOctP, readDecP, readHexP :: (Eq a, Num a) => ReadP a
readOctP = readIntP 8 isOctDigit digitValue
readDecP = readIntP 10 isDigit digitValue
readHexP = readIntP 16 isHexDigit digitValue

-- | The rest of a string literal, whose characters so far are given in reverse.
stringBody :: String -> ReadP Lexeme
stringBody earlier = look >>= \input -> case input of
  '"' : _ -> get >> return (String (reverse earlier))
  '\\' : '&' : _ -> get >> get >> stringBody earlier
  '\\' : c : _ | isSpace c -> get >> skipSpaces >> char '\\' >> stringBody earlier
  _ -> unescaped (const True) >>= \c -> stringBody (c : earlier)

-- | A character of a literal, with any empty escapes after it.
lexChar :: ReadP Char
lexChar = unescaped (const True) <* emptyEscapes
  where
    emptyEscapes = (string "\\&" >> emptyEscapes) <++ return ()

-- | An escape, or a character that passes the test.
unescaped :: (Char -> Bool) -> ReadP Char
unescaped plain = get >>= \c -> if c == '\\' then escape else if plain c then return c else pfail

escape :: ReadP Char
escape = look >>= \input -> case input of
  '^' : c : _ | c >= '@' && c <= '_' -> get >> get >> return (chr (ord c - ord '@'))
  c : _
    | Just meant <- lookup c (zip "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'") -> get >> return meant
    | isDigit c -> numeric 10
    | Just base <- baseOf c -> get >> numeric base
  _ -> foldr (\(name, meant) others -> (string name >> return meant) <++ others) pfail controlNames
  where
    numeric :: Int -> ReadP Char
    numeric base = digitsIn base >>= \digits -> case digitsValue (toInteger base) digits of
      code -> if code <= 0x10FFFF then return (chr (fromInteger code)) else pfail

-- | In this order @SOH@ is tried before @SO@.
controlNames :: [(String, Char)]
controlNames = ("SP", ' ') : ("DEL", '\DEL') : zip names (map chr (iterate (+ 1) 0))
  where
    names =
      [ "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO"
      , "SI", "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS"
      , "GS", "RS", "US"
      ]
