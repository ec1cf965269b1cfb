-- | Finding one lazy text in another, across the borders of chunks.
module Data.Text.Internal.Lazy.Search
  ( indices, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, commonPrefixes
  , breakOn, breakOnEnd, breakOnAll, splitOn, count, replace, lines
  ) where

import Data.Int (Int64)
import Data.List (find, foldl', intersperse)
import qualified Data.List as List
import Data.Maybe (fromMaybe, isJust)
import Data.Text.Internal.Lazy
import Data.Text.Internal.Lazy.Slices
import Data.Text.Internal.Lazy.Transform (reverse)
import qualified Data.Text.Internal.Search as S
import Data.Text.Internal.Type (StrictText, byteAt, dropBytes, emptyError, singleton, size, takeBytes)
import Prelude hiding (concat, length, lines, null, reverse)

-- | The longest common prefix, and what follows it in each text.
commonParts :: Text -> Text -> (Text, (Text, Text))
commonParts (Chunk a as) (Chunk b bs)
  | common <- S.commonSize a b, common > 0 =
      inFront (takeBytes common a) (commonParts (chunk (dropBytes common a) as) (chunk (dropBytes common b) bs))
commonParts a b = (Empty, (a, b))

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = case commonParts a b of
  (Empty, _) -> Nothing
  (common, ~(restA, restB)) -> Just (common, restA, restB)

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix Empty t = Just t
stripPrefix _ Empty = Nothing
stripPrefix (Chunk a as) (Chunk b bs)
  | takeBytes common a == takeBytes common b = stripPrefix (chunk (dropBytes common a) as) (chunk (dropBytes common b) bs)
  | otherwise = Nothing
  where
    common = min (size a) (size b)
stripSuffix part t = if isSuffixOf part t then Just (dropEnd (length part) t) else Nothing

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part t = part == takeEnd (length part) t
isInfixOf part t = null part || not (null (snd (breakOn part t)))

-- | The needle of the named function, in one piece.
needleOf :: String -> Text -> StrictText
needleOf function needle = if null needle then emptyError ("Lazy." ++ function) else toStrict needle

-- | Cuts before the first occurrence. One that crosses the end of a chunk comes after any within it.
cutBefore :: StrictText -> Text -> (Text, Text)
cutBefore !needle = cutWhere firstIn
  where
    firstIn t rest
      | within < size t = within
      | otherwise = fromMaybe within (find crosses [max 0 (size t - size needle + 1) .. size t - 1])
      where
        within = S.findFrom needle t 0
        crosses at = byteAt t at == byteAt needle 0 && isPrefixOf (fromStrict needle) (Chunk (dropBytes at t) rest)

-- | Drops an occurrence from the front.
skip :: StrictText -> Text -> Text
skip needle = go (size needle)
  where
    go !left (Chunk t rest) = if left > size t then go (left - size t) rest else chunk (dropBytes left t) rest
    go _ Empty = Empty

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn needle = cutBefore (needleOf "breakOn" needle)
breakOnEnd needle t = case breakOn (reverse needle) (reverse t) of (back, front) -> (reverse front, reverse back)

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll lazyNeedle = go id
  where
    needle = needleOf "breakOnAll" lazyNeedle
    go earlier t = case cutBefore needle t of
      (_, Empty) -> []
      (front, back) -> (earlier front, back) : go (earlier . append front . Chunk needle) (skip needle back)

piecesBetween :: StrictText -> Text -> [Text]
piecesBetween needle t = case cutBefore needle t of
  (piece, rest) -> piece : if null rest then [] else piecesBetween needle (skip needle rest)

-- | The offsets in bytes at which a needle occurs, without overlap.
indices :: Text -> Text -> [Int64]
indices needle = List.tail . scanl (\at piece -> at + bytes needle + bytes piece) (negate (bytes needle)) . List.init . splitOn needle
  where
    bytes = foldlChunks (\total t -> total + fromIntegral (size t)) 0

splitOn :: Text -> Text -> [Text]
splitOn needle = piecesBetween (needleOf "splitOn" needle)

count :: Text -> Text -> Int64
count needle t = foldl' (\total _ -> total + 1) (-1) (piecesBetween (needleOf "count" needle) t)

-- | Replaces each occurrence of the first text by the second, in the third.
replace :: Text -> Text -> Text -> Text
replace needle substitute = concat . intersperse substitute . splitOn needle

lines :: Text -> [Text]
lines Empty = []
lines t = case cutBefore lineFeed t of (line, rest) -> line : lines (skip lineFeed rest)

lineFeed :: StrictText
lineFeed = singleton '\n'
