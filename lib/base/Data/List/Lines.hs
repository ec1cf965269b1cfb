-- | Strings as lines and as words.
module Data.List.Lines (lines, unlines, words, unwords) where

import GHC.Base
import GHC.List
import GHC.Unicode (isSpace)

-- | Splits at each newline. A line can be read before its end has been found.
lines :: String -> [String]
lines [] = []
lines text = line : others
  where
    (line, others) = case break (== '\n') text of
      (first, rest) -> (first, lines (drop 1 rest))

-- | Ends each line with a newline.
unlines :: [String] -> String
unlines [] = []
unlines (line : others) = line ++ '\n' : unlines others

-- | Splits at white space.
words :: String -> [String]
words text = case dropWhile isSpace text of
  [] -> []
  start -> case break isSpace start of (word, rest) -> word : words rest

-- | Joins with single spaces.
unwords :: [String] -> String
unwords [] = []
unwords (first : others) = first ++ go others
  where
    go [] = []
    go (word : rest) = ' ' : word ++ go rest
