-- args: 1000000
-- max-alloc: 80000
-- Folds and scanners over a strict ByteString and a Text.
{-# LANGUAGE OverloadedStrings #-}
import Control.Applicative
import qualified Data.ByteString.Char8 as B
import Data.Char
import qualified Data.Text as T
import System.Environment (getArgs)

newtype Parser a = Parser {parse :: B.ByteString -> Maybe (a, B.ByteString)}

instance Functor Parser where fmap f p = p >>= pure . f
instance Applicative Parser where { pure x = Parser (\s -> Just (x, s)); f <*> x = f >>= (<$> x) }
instance Monad Parser where p >>= f = Parser (\s -> parse p s >>= \(x, t) -> parse (f x) t)
instance Alternative Parser where { empty = Parser (const Nothing); p <|> q = Parser (\s -> parse p s <|> parse q s) }

satisfy :: (Char -> Bool) -> Parser Char
satisfy p = Parser (\s -> case B.uncons s of { Just (c, t) | p c -> Just (c, t); _ -> Nothing })

foldMany :: (b -> a -> b) -> b -> Parser a -> Parser b
foldMany f z p = Parser (go z) where go !b s = maybe (Just (b, s)) (\(a, t) -> go (f b a) t) (parse p s)

number :: Parser Int
number = digit >>= \d -> foldMany (\n e -> n * 10 + e) d digit where digit = digitToInt <$> satisfy isDigit

signed :: Parser Int
signed = (negate <$> (satisfy (== '-') *> number) <|> number) <* foldMany const () (satisfy isSpace)

data Count = Count !Int !Bool

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let line = B.concat (replicate 100 "12 -345  6789 ")
      text = T.replicate 100 "año nuevo, vida nueva "
      word (Count k inside) c = Count (if not inside && isAlpha c then k + 1 else k) (isAlpha c)
      rounds = n `div` 1000
  print (sum [maybe 0 fst (parse (foldMany (+) i signed) line) | i <- [1 .. rounds]])
  print (sum [case T.foldl' word (Count i False) text of Count k _ -> k | i <- [2 .. rounds]])
  print (sum [B.foldl' (\h c -> (h * 33 + ord c) `mod` 1000003) i (B.drop (i `mod` 9) line) | i <- [3 .. rounds]])
  print (sum [maybe 0 fst (B.readInt (B.dropWhile (not . isDigit) (B.drop (i `mod` 1000) line))) | i <- [4 .. n]])
  print (sum [T.length (T.takeWhile isAlpha (T.drop (i `mod` 20) text)) | i <- [5 .. n]])
