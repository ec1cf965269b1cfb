{-# LANGUAGE PatternSynonyms, ViewPatterns #-}
-- | The array behind strict text. What is built here must be valid UTF-8.
module Data.Text.Internal
  ( Text (Text), StrictText, text, textP, safe, empty, empty_, append, pack, firstf, mul, mul32, mul64, showText
  ) where

import Data.Bifunctor (first)
import Data.Int (Int32, Int64)
import Data.Text.Array (Array)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8 (safe)

-- | An array, an offset and a size in bytes.
pattern Text :: Array -> Int -> Int -> Text
pattern Text array offset count <- (parts -> (array, offset, count))
  where Text array offset count = fromArray array offset count
{-# COMPLETE Text #-}

parts :: Text -> (Array, Int, Int)
parts !t = (arrayOf t, offsetOf t, size t)

-- | Like the constructor, but an empty text does not keep the array alive.
text, textP :: Array -> Int -> Int -> Text
text array offset count = if count == 0 then empty else fromArray array offset count
textP = text

empty_ :: Text
empty_ = empty

firstf :: (a -> c) -> Maybe (a, b) -> Maybe (c, b)
firstf = fmap . first

-- | The product of two numbers that are not negative. Overflow is an error.
checkedProduct :: (Bounded a, Integral a) => a -> a -> a
checkedProduct a b = if b /= 0 && a > maxBound `quot` b then errorWithoutStackTrace "overflow" else a * b

infixl 7 `mul`, `mul32`, `mul64`

mul :: Int -> Int -> Int
mul = checkedProduct

mul32 :: Int32 -> Int32 -> Int32
mul32 = checkedProduct

mul64 :: Int64 -> Int64 -> Int64
mul64 = checkedProduct

showText :: Text -> String
showText t = unwords ["Text", show (map (byteAt t) [0 .. size t - 1]), show (offsetOf t), show (size t)]
