-- args: 2000 10 15
-- The recursive runner, the grammar and the partial application are all INLINE.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, xor, (.&.))
import Data.Char (chr, ord)
import Data.Text (Text)
import qualified Data.Text as T
import System.Environment (getArgs)

letter, digit, wordChar, blank :: Char -> Bool
letter c = c >= 'a' && c <= 'z' || c >= '\x3b1' && c <= '\x3c9'
digit c = c >= '0' && c <= '9'
wordChar c = letter c || digit c || c == '_'
blank c = c == ' ' || c == '\n'

absorb :: Int -> Char -> Int
absorb h c = h * 31 + ord c

data Result = Failed | Matched !Int !Text

data Grammar
  = One (Char -> Bool)
  | Many Grammar
  | Then Grammar Grammar
  | Or Grammar Grammar

run :: Grammar -> Int -> Text -> Result
run grammar !h !text = case grammar of
  One ok -> case T.uncons text of
    Just (c, rest) | ok c -> Matched (absorb h c) rest
    _ -> Failed
  Many item -> case run item h text of
    Failed -> Matched h text
    Matched h' rest -> run grammar h' rest
  Then left right -> case run left h text of
    Failed -> Failed
    Matched h' rest -> run right h' rest
  Or left right -> case run left h text of
    Failed -> run right h text
    matched -> matched
{-# INLINE run #-}

tokenGrammar :: Grammar
tokenGrammar =
  (One letter `Then` Many (One wordChar))
    `Or` (One digit `Then` Many (One digit))
    `Or` (One blank `Then` Many (One blank))
{-# INLINE tokenGrammar #-}

token :: Int -> Text -> Result
token = run tokenGrammar
{-# INLINE token #-}

-- Hashes every token, closing each with a mark; other characters are passed over.
scan :: Int -> Text -> Int
scan !h !text = case token h text of
  Matched h' rest -> scan (h' `xor` 0x5bd1) rest
  Failed -> case T.uncons text of
    Nothing -> h
    Just (_, rest) -> scan (h + 1) rest

sampleChar :: Int -> Char
sampleChar i = case noise .&. 15 of
  0 -> ' '
  1 -> if noise .&. 16 == 0 then ' ' else '\n'
  2 -> if noise .&. 16 == 0 then '_' else '+'
  3 -> chr (0x3b1 + noise `rem` 25)
  k | k < 7 -> chr (ord '0' + noise `rem` 10)
    | otherwise -> chr (ord 'a' + noise `rem` 26)
  where
    !noise = (((i * 2654435761) `xor` (i * i)) `shiftR` 13) .&. 0xffff

main :: IO ()
main = do
  [size, copies, rounds] <- map read <$> getArgs
  let !input = T.replicate copies (T.pack (map sampleChar [1 .. size]))
      go :: Int -> Int -> Int
      go !r !h
        | r >= rounds = h
        | otherwise = go (r + 1) (scan (h + r) input)
  print (go 0 7)
