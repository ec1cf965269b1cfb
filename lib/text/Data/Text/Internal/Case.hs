-- | Unicode's full case mappings, in which one character may become several: ß is SS in upper case.
module Data.Text.Internal.Case (toUpper, toLower, toCaseFold, toTitle, titleFrom) where

import Control.Monad (foldM)
import Control.Monad.ST (ST)
import Data.Bits
import qualified Data.Char as Char
import Data.Text.Internal.Folds (foldlM')
import Data.Text.Internal.Sink
import Data.Text.Internal.Transform (rewrite)
import Data.Text.Internal.Type (Text, size, wholeArray)
import Prelude hiding (putChar)

foreign import ccall unsafe "lazuli_text_upper" packedUpper :: Int -> Int

upper, lower, title, folded :: Char -> String
upper = unpacked . packedUpper . Char.ord
  where
    unpacked codes = if codes == 0 then [] else Char.chr (codes .&. 0x1FFFFF) : unpacked (unsafeShiftR codes 21)
lower '\x130' = "i\x307"
lower c = [Char.toLower c]
title c = case upper c of
  first : others@(_ : _)
    | Char.generalCategory (Char.toTitle c) /= Char.TitlecaseLetter ->
        first : if Char.isLower c && Char.isUpper first then map afterCapital others else others
  _ -> [Char.toTitle c]
  where
    afterCapital other = if other == '\x399' then '\x345' else Char.toLower other
folded c
  | c == '\x131' = [c]
  | isCherokee = [Char.toUpper c]
  | otherwise = lower c >>= upper >>= lower
  where
    -- Its small letters came late, so it folds to the capitals.
    isCherokee = '\x13A0' <= c && c <= '\x13FD' || '\xAB70' <= c && c <= '\xABBF'

-- | Writes a character by one mapping if it is ASCII, and by another if not.
putMapped :: (Char -> Char) -> (Char -> String) -> Sink s -> Char -> ST s (Sink s)
putMapped simple full sink c = if Char.isAscii c then putChar sink (simple c) else putString sink (full c)
{-# INLINE putMapped #-}

putString :: Sink s -> String -> ST s (Sink s)
putString sink string = foldM putChar sink string
{-# NOINLINE putString #-}

toUpper, toLower :: Text -> Text
toUpper t = rewrite (putMapped Char.toUpper upper) t
toLower t = rewrite (putMapped Char.toLower lower) t

-- | A form for comparing without regard to case.
toCaseFold :: Text -> Text
toCaseFold t = rewrite (putMapped Char.toLower folded) t

-- | The first letter of each word in title case, and the others in lower case.
toTitle :: Text -> Text
toTitle = snd . titleFrom False

-- | Takes, and gives for the text that follows, whether the present word has had a letter.
titleFrom :: Bool -> Text -> (Bool, Text)
titleFrom started t = wholeArray <$> collectWith (size t) (\sink -> foldlM' step (started, sink) t)
  where
    step :: (Bool, Sink s) -> Char -> ST s (Bool, Sink s)
    step (!inWord, !sink) c
      | not (Char.isLetter c) = (inWord && not (Char.isSpace c),) <$> putChar sink c
      | inWord = (True,) <$> putMapped Char.toLower lower sink c
      | otherwise = (True,) <$> putMapped Char.toUpper title sink c
