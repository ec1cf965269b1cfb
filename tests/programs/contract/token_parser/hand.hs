-- args: 2000 10 15
-- Baseline: a scanner with one loop for each class of token.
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

-- Hashes every token, closing each with a mark; other characters are passed over.
scan :: Int -> Text -> Int
scan !h !text = case T.uncons text of
  Nothing -> h
  Just (c, rest)
    | letter c -> word (absorb h c) rest
    | digit c -> number (absorb h c) rest
    | blank c -> spaces (absorb h c) rest
    | otherwise -> scan (h + 1) rest

word, number, spaces :: Int -> Text -> Int
word !h !text = case T.uncons text of
  Just (c, rest) | wordChar c -> word (absorb h c) rest
  _ -> scan (h `xor` 0x5bd1) text
number !h !text = case T.uncons text of
  Just (c, rest) | digit c -> number (absorb h c) rest
  _ -> scan (h `xor` 0x5bd1) text
spaces !h !text = case T.uncons text of
  Just (c, rest) | blank c -> spaces (absorb h c) rest
  _ -> scan (h `xor` 0x5bd1) text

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
