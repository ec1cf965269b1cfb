{-# LANGUAGE MagicHash, UnliftedFFITypes #-}
-- | Finding one strict text in another, in linear time.
--
-- No character's UTF-8 occurs inside another's, so a search for bytes finds only whole characters.
module Data.Text.Internal.Search
  ( findFrom, indices, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, commonPrefixes, commonSize
  , breakOn, breakOnEnd, breakOnAll, splitOn, count, replace, lines
  ) where

import Control.Monad (void)
import Control.Monad.ST (ST)
import Data.Text.Array (MArray)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8 (isContinuation)
import GHC.Exts (ByteArray#, Int#, build)
import Prelude hiding (lines, null)

foreign import ccall unsafe "lazuli_text_find"
  findBytes :: ByteArray# -> Int# -> Int# -> ByteArray# -> Int# -> Int# -> Int

-- | The offset of a needle in a haystack, from an offset on; or the size of the haystack.
findFrom :: Text -> Text -> Int -> Int
findFrom (Utf8 needle start width) haystack at = case dropBytes at haystack of
  Utf8 bytes offset left -> at + findBytes needle start width bytes offset left
{-# INLINE findFrom #-}

-- | The offsets at which a needle that is not empty occurs, without overlap.
indices :: Text -> Text -> [Int]
indices needle haystack = build (\cons nil ->
  let go !from = case findFrom needle haystack from of
        !at -> if at >= size haystack then nil else cons at (go (at + size needle))
  in needle `seq` haystack `seq` go 0)
{-# INLINE indices #-}

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part t = size part <= size t && part == takeBytes (size part) t
isSuffixOf part t = size part <= size t && part == dropBytes (size t - size part) t
isInfixOf part t = null part || findFrom part t 0 < size t

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix part t = if isPrefixOf part t then Just $! dropBytes (size part) t else Nothing
stripSuffix part t = if isSuffixOf part t then Just $! takeBytes (size t - size part) t else Nothing

-- | The size of the longest common prefix.
commonSize :: Text -> Text -> Int
commonSize a b = go 0
  where
    go at
      | at >= min (size a) (size b) = at
      | byteAt a at == byteAt b at = go (at + 1)
      | otherwise = until (not . isContinuation . byteAt a) pred at

-- | The longest common prefix, unless it is empty, and what follows it in each text.
commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = case commonSize a b of
  0 -> Nothing
  common -> Just (takeBytes common a, dropBytes common a, dropBytes common b)

-- | Cuts before the first occurrence.
breakOn :: Text -> Text -> (Text, Text)
breakOn needle t
  | null needle = emptyError "breakOn"
  | !at <- findFrom needle t 0, !front <- takeBytes at t, !back <- dropBytes at t = (front, back)

-- | Cuts after the last occurrence.
breakOnEnd :: Text -> Text -> (Text, Text)
breakOnEnd needle t
  | null needle = emptyError "breakOn"
  | otherwise = (takeBytes end t, dropBytes end t)
  where
    end = until (\at -> at == 0 || endsWithNeedle at) pred (size t)
    endsWithNeedle at = byteAt t (at - 1) == byteAt needle (size needle - 1) && isSuffixOf needle (takeBytes at t)

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll needle t
  | null needle = emptyError "breakOnAll"
  | otherwise = [(takeBytes at t, dropBytes at t) | at <- indices needle t]

count :: Text -> Text -> Int
count needle t = if null needle then emptyError "count" else length (indices needle t)

-- | The pieces between separators that start at an offset up to a limit.
piecesUpTo :: Int -> Text -> Text -> [Text]
piecesUpTo limit separator t = build (\cons nil ->
  let go !start
        | start > limit = nil
        | !end <- findFrom separator t start, !piece <- slice start end t = cons piece (go (end + size separator))
  in if null separator then emptyError "splitOn" else limit `seq` t `seq` go 0)
{-# INLINE piecesUpTo #-}

splitOn :: Text -> Text -> [Text]
splitOn separator t = piecesUpTo (size t) separator t
{-# INLINE splitOn #-}

lines :: Text -> [Text]
lines t = piecesUpTo (size t - 1) lineFeed t
{-# INLINE lines #-}

lineFeed :: Text
lineFeed = singleton '\n'
{-# NOINLINE lineFeed #-}

-- | Replaces each occurrence of the first text by the second, in the third.
replace :: Text -> Text -> Text -> Text
replace needle !substitute !t
  | null needle = emptyError "replace"
  | occurrences == 0 = t
  | otherwise = create (size t + occurrences * (size substitute - size needle)) (\array -> go array 0 0)
  where
    occurrences = count needle t
    go :: MArray s -> Int -> Int -> ST s ()
    go array !from !to
      | at >= size t = void (copyInto array to (dropBytes from t))
      | otherwise = do
          middle <- copyInto array to (slice from at t)
          copyInto array middle substitute >>= go array (at + size needle)
      where
        at = findFrom needle t from
