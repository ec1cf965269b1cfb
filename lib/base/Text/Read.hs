-- | Parsing values from strings.
module Text.Read
  ( Read (..), ReadS, reads, read, readMaybe, readEither, readParen, lex
  , module Text.ParserCombinators.ReadPrec
  , Lexeme (..), lexP, parens, readListDefault, readListPrecDefault
  ) where

import GHC.Base
import GHC.Either
import GHC.Read
import Text.ParserCombinators.ReadPrec
import Text.Read.Lex (Lexeme (..))

reads :: Read a => ReadS a
reads = readsPrec minPrec

-- | The value that the whole of a string stands for, or why there is none.
readEither :: Read a => String -> Either String a
readEither text = case completeParses text of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

read :: Read a => String -> a
read text = either errorWithoutStackTrace id (readEither text)
