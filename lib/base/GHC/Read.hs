-- | The class of values that can be parsed, and its instances for the basic types.
module GHC.Read
  ( Read (..), ReadS, readListDefault, readListPrecDefault, readParen, completeParses
  , lex, lexLitChar, readLitChar, lexDigits
  , lexP, expectP, paren, parens, list, choose, readNumber, readField, readSymField
  ) where

import GHC.Arr (Array, array)
import GHC.Base
import GHC.Float.Class
import GHC.Float.Double ()
import GHC.Float.Single ()
import GHC.Ix
import GHC.List
import GHC.Natural
import GHC.Num
import GHC.Real
import GHC.Unicode
import Text.ParserCombinators.ReadP (ReadS, readP_to_S)
import qualified Text.ParserCombinators.ReadP as P
import Text.ParserCombinators.ReadPrec
import qualified Text.Read.Lex as L
import Text.Read.Number (readsFloating, readsInteger, readsWrapping, toFloating)

-- | Values that can be parsed from the text that @show@ gives. Define 'readsPrec' or 'readPrec'.
class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]

  readsPrec level = readPrec_to_S readPrec level
  readList = readPrec_to_S (list readPrec) minPrec
  readPrec = readS_to_Prec readsPrec
  readListPrec = readS_to_Prec (\_ -> readList)

readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec minPrec

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = list readPrec

-- | The parses that leave nothing but white space.
completeParses :: Read a => String -> [a]
completeParses text = [x | (x, rest) <- readsPrec minPrec text, all isSpace rest]

-- | Accepts any number of parentheses around a value; with the flag, at least one pair.
readParen :: Bool -> ReadS a -> ReadS a
readParen required parse = if required then enclosed else either
  where
    either text = parse text ++ enclosed text
    enclosed text =
      [(x, after) | ("(", inside) <- lex text, (x, rest) <- either inside, (")", after) <- lex rest]

-- | The next token, which is empty at the end of the input.
lex :: ReadS String
lex = readP_to_S L.hsLex

-- | The text of one character of a literal.
lexLitChar :: ReadS String
lexLitChar = readP_to_S (fmap (\(text, _) -> withoutEmptyEscapes text) (P.gather L.lexChar))
  where
    withoutEmptyEscapes :: String -> String
    withoutEmptyEscapes ('\\' : '\\' : _) = "\\\\"
    withoutEmptyEscapes ('\\' : '&' : _) = []
    withoutEmptyEscapes (c : rest) = c : withoutEmptyEscapes rest
    withoutEmptyEscapes [] = []

readLitChar :: ReadS Char
readLitChar = readP_to_S L.lexChar

lexDigits :: ReadS String
lexDigits = readP_to_S (P.munch1 isDigit)

lexP :: ReadPrec L.Lexeme
lexP = lift L.lex

expectP :: L.Lexeme -> ReadPrec ()
expectP lexeme = lift (L.expect lexeme)

-- | A character that is a token by itself.
mark :: Char -> ReadPrec ()
mark c = lift (P.skipSpaces >> P.char c >> return ())

-- | Inside one pair of parentheses, or inside any number.
paren, parens :: ReadPrec a -> ReadPrec a
paren p = mark '(' *> reset p <* mark ')'
parens p = lift P.skipSpaces >> look >>= \input -> case input of
  '(' : _ -> p +++ paren (parens p)
  _ -> p

-- | Values between brackets and commas.
list :: ReadPrec a -> ReadPrec [a]
list p = parens (mark '[' >> (close [] +++ element []))
  where
    element earlier = reset p >>= \x -> close (x : earlier) +++ (mark ',' >> element (x : earlier))
    close earlier = mark ']' >> return (reverse earlier)

-- | Reads a name, and goes on with the parser that belongs to it.
choose :: [(String, ReadPrec a)] -> ReadPrec a
choose table = lexP >>= \lexeme -> case lexeme of
  L.Ident name -> named name
  L.Symbol name -> named name
  _ -> pfail
  where
    named name = choice [p | (key, p) <- table, key == name]

-- | A field of a record, whose name is an identifier or an operator.
readField, readSymField :: String -> ReadPrec a -> ReadPrec a
readField name p = expectP (L.Ident name) >> expectP (L.Punc "=") >> p
readSymField name p = mark '(' >> expectP (L.Symbol name) >> mark ')' >> expectP (L.Punc "=") >> p

-- | A number with an optional minus sign, given the value of a token.
readNumber :: Num a => (L.Lexeme -> ReadPrec a) -> ReadPrec a
readNumber convert = parens (lexP >>= \lexeme -> case lexeme of
  L.Symbol "-" -> fmap negate (lexP >>= convert)
  _ -> convert lexeme)

whole :: Num a => L.Lexeme -> ReadPrec a
whole (L.Number number) | Just n <- L.numberToInteger number = return (fromInteger n)
whole _ = pfail

floating :: RealFloat a => L.Lexeme -> ReadPrec a
floating (L.Ident "NaN") = return (0 / 0)
floating (L.Ident "Infinity") = return (1 / 0)
floating (L.Number number) = return (toFloating number)
floating _ = pfail

instance Read Int where
  readsPrec _ = readsWrapping
  readPrec = readNumber whole
  readListPrec = readListPrecDefault

instance Read Word where
  readsPrec _ = readsWrapping
  readPrec = readNumber whole
  readListPrec = readListPrecDefault

instance Read Integer where
  readsPrec _ = readsInteger
  readPrec = readNumber whole
  readListPrec = readListPrecDefault

instance Read Natural where
  readPrec = readPrec >>= \n -> if n < 0 then pfail else return (Natural n)
  readListPrec = readListPrecDefault

instance Read Double where
  readsPrec _ = readsFloating
  readPrec = readNumber floating
  readListPrec = readListPrecDefault

instance Read Float where
  readsPrec _ = readsFloating
  readPrec = readNumber floating
  readListPrec = readListPrecDefault

instance Read Char where
  readPrec = parens (lexP >>= \lexeme -> case lexeme of { L.Char c -> return c; _ -> pfail })
  readListPrec = literal +++ readListPrecDefault
    where
      literal = parens (lexP >>= \lexeme -> case lexeme of { L.String text -> return text; _ -> pfail })
  readList = readListDefault

instance Read a => Read [a] where
  readPrec = readListPrec
  readListPrec = readListPrecDefault

deriving instance Read Bool

deriving instance Read Ordering

deriving instance Read GeneralCategory

deriving instance Read a => Read (Maybe a)

deriving instance Read a => Read (NonEmpty a)

instance Read L.Lexeme where
  readPrec = lexP
  readListPrec = readListPrecDefault

instance (Integral a, Read a) => Read (Ratio a) where
  readPrec = parens (prec 7 (liftA2 (%) (step readPrec) (expectP (L.Symbol "%") >> step readPrec)))
  readListPrec = readListPrecDefault

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readPrec = parens (prec 10 (expectP (L.Ident "array") >> liftA2 array (step readPrec) (step readPrec)))
  readListPrec = readListPrecDefault

tuple :: ReadPrec a -> ReadPrec a
tuple parts = parens (paren parts)

-- | A part of a tuple after the first.
next :: Read a => ReadPrec a
next = mark ',' >> readPrec

instance Read () where
  readPrec = tuple (return ())
  readListPrec = readListPrecDefault

instance (Read a, Read b) => Read (a, b) where
  readPrec = tuple (fmap (,) readPrec <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readPrec = tuple (fmap (,,) readPrec <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readPrec = tuple (fmap (,,,) readPrec <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readPrec = tuple (fmap (,,,,) readPrec <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readPrec = tuple (fmap (,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g)
  => Read (a, b, c, d, e, f, g) where
  readPrec = tuple (fmap (,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h)
  => Read (a, b, c, d, e, f, g, h) where
  readPrec = tuple (fmap (,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i)
  => Read (a, b, c, d, e, f, g, h, i) where
  readPrec = tuple (fmap (,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j)
  => Read (a, b, c, d, e, f, g, h, i, j) where
  readPrec = tuple (fmap (,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k)
  => Read (a, b, c, d, e, f, g, h, i, j, k) where
  readPrec = tuple (fmap (,,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l) where
  readPrec = tuple (fmap (,,,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  readPrec = tuple (fmap (,,,,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m, Read n)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  readPrec = tuple (fmap (,,,,,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m, Read n, Read o)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  readPrec = tuple (fmap (,,,,,,,,,,,,,,) readPrec <*> next <*> next <*> next <*> next <*> next
    <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault
