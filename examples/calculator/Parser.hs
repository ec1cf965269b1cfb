-- | Parser combinators over a string, which report the furthest column that they could not pass.
module Parser (Parser, parse, satisfy, token, symbol, leftChain) where

import Control.Applicative (Alternative (..))
import Control.Monad (ap, liftM, void)
import Data.Char (isSpace)

-- | The column of the next character, and the characters from there on.
data Input = Input !Int String

data Reply a = Stuck !Int | Parsed a !Input

newtype Parser a = Parser {step :: Input -> Reply a}

instance Functor Parser where
  fmap = liftM

instance Applicative Parser where
  pure = Parser . Parsed
  (<*>) = ap

instance Monad Parser where
  first >>= next = Parser $ \input -> case step first input of
    Stuck column -> Stuck column
    Parsed value rest -> step (next value) rest

instance Alternative Parser where
  empty = Parser $ \(Input column _) -> Stuck column
  left <|> right = Parser $ \input -> case step left input of
    Stuck one -> case step right input of
      Stuck other -> Stuck (max one other)
      parsed -> parsed
    parsed -> parsed

-- | Parses all of a text, or gives the column where that fails.
parse :: Parser a -> String -> Either Int a
parse parser text = case step (spaces *> parser) (Input 1 text) of
  Parsed value (Input _ []) -> Right value
  Parsed _ (Input column _) -> Left column
  Stuck column -> Left column

satisfy :: (Char -> Bool) -> Parser Char
satisfy accepts = Parser $ \(Input column text) -> case text of
  c : rest | accepts c -> Parsed c (Input (column + 1) rest)
  _ -> Stuck column

spaces :: Parser ()
spaces = void (many (satisfy isSpace))

-- | Skips the spaces after it.
token :: Parser a -> Parser a
token parser = parser <* spaces

symbol :: Char -> Parser ()
symbol = void . token . satisfy . (==)

-- | Operands with operators between them, which associate to the left.
leftChain :: Parser a -> Parser (a -> a -> a) -> Parser a
leftChain operand operator = operand >>= rest
  where
    rest left = (operator <*> pure left <*> operand >>= rest) <|> pure left
