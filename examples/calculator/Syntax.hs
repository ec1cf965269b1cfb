-- | The calculator's language, and its grammar.
module Syntax (Statement (..), Expr (..), Operator (..), statement) where

import Control.Applicative (Alternative (..), optional)
import Data.Char (isAlpha, isAlphaNum, isDigit)
import Data.Ratio ((%))
import Parser

data Statement = Assign String Expr | Evaluate Expr

data Expr = Number Rational | Variable String | Binary Operator Expr Expr

data Operator = Add | Subtract | Multiply | Divide | Power

statement :: Parser Statement
statement = Assign <$> name <* symbol '=' <*> expr <|> Evaluate <$> expr

expr, term, factor, atom :: Parser Expr
expr = leftChain term (binary '+' Add <|> binary '-' Subtract)
term = leftChain factor (binary '*' Multiply <|> binary '/' Divide)
factor = Binary Subtract (Number 0) <$ symbol '-' <*> factor <|> (atom >>= raised)
  where
    raised base = binary '^' Power <*> pure base <*> factor <|> pure base
atom = Number <$> number <|> Variable <$> name <|> symbol '(' *> expr <* symbol ')'

binary :: Char -> Operator -> Parser (Expr -> Expr -> Expr)
binary sign operator = Binary operator <$ symbol sign

name :: Parser String
name = token ((:) <$> satisfy isAlpha <*> many (satisfy isAlphaNum))

number :: Parser Rational
number = token (exactly <$> digits <*> optional (satisfy (== '.') *> digits))
  where
    digits = some (satisfy isDigit)
    exactly whole = maybe (read whole % 1) (\part -> read (whole ++ part) % 10 ^ length part)
