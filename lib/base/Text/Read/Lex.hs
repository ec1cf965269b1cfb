-- | The tokens of Haskell, as @read@ sees them.
module Text.Read.Lex
  ( Lexeme (..), Number, numberToInteger, numberToFixed, numberToRational, numberToRangedRational
  , lex, expect, hsLex, lexChar, readIntP, readOctP, readDecP, readHexP, isSymbolChar
  ) where

import GHC.Base hiding (Symbol, many)
import GHC.Char
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Unicode
import Text.ParserCombinators.ReadP
import Text.Read.Number

data Lexeme
  = Char Char
  | String String
  | Punc String
  | Ident String
  | Symbol String
  | Number Number
  | EOF
  deriving (Eq, Show)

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
    | isDigit c -> case scanNumber input of
        (number, size, _) -> Number number <$ count size get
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
