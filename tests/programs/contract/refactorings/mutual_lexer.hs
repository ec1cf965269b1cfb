-- args: 1000000
-- max-alloc: 80000
-- A lexer as mutually recursive functions that return nested results.
import Data.Array.Unboxed
import Data.Char
import System.Environment (getArgs)

data Token = Number !Int | Name !Int !Int | Symbol !Char | End
data Cursor = Cursor {offset :: !Int, line :: !Int, column :: !Int}

text :: UArray Int Char
text = listArray (0, 999) (cycle "let x1 = 42 * (y + 7)\n  in x1 - 1000 # note\n")

peek :: Cursor -> Maybe Char
peek c = if offset c > 999 then Nothing else Just (text ! offset c)

advance :: Cursor -> Cursor
advance c
  | peek c == Just '\n' = Cursor (offset c + 1) (line c + 1) 0
  | otherwise = c {offset = offset c + 1, column = column c + 1}

token, comment :: Cursor -> Either (Int, Int) (Token, Cursor)
token c = case peek c of
  Nothing -> Right (End, c)
  Just x
    | isSpace x -> token (advance c)
    | x == '#' -> comment c
    | isDigit x -> number 0 c
    | isAlpha x -> name (offset c) c
    | x == '?' -> Left (line c, column c)
    | otherwise -> let !d = advance c in Right (Symbol x, d)
comment c = if maybe True (== '\n') (peek c) then token c else comment (advance c)
{-# NOINLINE token #-}

number, name :: Int -> Cursor -> Either (Int, Int) (Token, Cursor)
number !n c = case peek c of
  Just x | isDigit x -> number (n * 10 + digitToInt x) (advance c)
  _ -> Right (Number n, c)
name !start c = case peek c of
  Just x | isAlphaNum x -> name start (advance c)
  _ -> let !t = Name start (offset c) in Right (t, c)

checksum :: Int -> Cursor -> Int
checksum !total c = case token c of
  Left (l, k) -> l + k
  Right (End, d) -> total + line d
  Right (Number n, d) -> checksum (total + n) d
  Right (Name a b, d) -> checksum (total + b - a) d
  Right (Symbol x, d) -> checksum (total + ord x) d

main :: IO ()
main = getArgs >>= \[n] -> print (sum [checksum i (Cursor (i `mod` 5) 1 0) | i <- [1 .. read n `div` 500]])
