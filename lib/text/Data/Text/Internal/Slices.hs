{-# LANGUAGE MagicHash #-}
-- | Parts of strict text, chosen by position or by a test. They share its array.
module Data.Text.Internal.Slices
  ( head, last, tail, init, uncons, unsnoc, index, measureOff, compareLength
  , take, drop, takeEnd, dropEnd, splitAt, chunksOf, inits, tails, initsNE, tailsNE
  , takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, span, break, spanM, spanEndM
  , strip, stripStart, stripEnd, split, words, group, groupBy, spanning
  ) where

import Data.Bits
import Data.Char (isSpace)
import Data.List.NonEmpty (NonEmpty (..), toList)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8
import GHC.Exts (Int (..), Word (..), build, indexWord8ArrayAsWord64#, (+#))
import Prelude hiding (break, drop, dropWhile, head, init, last, null, span, splitAt, tail, take, takeWhile, words)

uncons :: Text -> Maybe (Char, Text)
uncons t
  | null t = Nothing
  | Iter c width <- iter t 0, !rest <- dropBytes width t = Just (c, rest)
{-# INLINE uncons #-}

unsnoc :: Text -> Maybe (Text, Char)
unsnoc t
  | null t = Nothing
  | Iter c width <- iterBefore t (size t), !rest <- takeBytes (size t - width) t = Just (rest, c)
{-# INLINE unsnoc #-}

head, last :: Text -> Char
head = maybe (emptyError "head") fst . uncons
last = maybe (emptyError "last") snd . unsnoc

tail, init :: Text -> Text
tail = maybe (emptyError "tail") snd . uncons
init = maybe (emptyError "init") fst . unsnoc

-- | The size in bytes of so many characters, or, if there are fewer, minus their number.
measureOff :: Int -> Text -> Int
measureOff wanted t@(Utf8 bytes offset _) = if wanted <= 0 then 0 else byWords wanted 0
  where
    byWords !left at@(I# position)
      | left >= 8 && at + 8 <= size t =
          byWords (left - 8 + continuations (W# (indexWord8ArrayAsWord64# bytes (offset +# position)))) (at + 8)
      | otherwise = byBytes left at
    byBytes !left !at
      | at >= size t = if left == 0 then at else left - wanted
      | isContinuation (byteAt t at) = byBytes left (at + 1)
      | left == 0 = at
      | otherwise = byBytes (left - 1) (at + 1)
{-# NOINLINE measureOff #-}

-- | How many bytes of a word have the form @10xxxxxx@. The product adds them up in its top byte.
continuations :: Word -> Int
continuations word = fromIntegral (unsafeShiftR (marks * ones) 56)
  where
    ones = 0x0101010101010101
    marks = unsafeShiftR word 7 .&. complement (unsafeShiftR word 6) .&. ones

-- | The offset after so many characters, or the end.
forward :: Int -> Text -> Int
forward count t
  | count >= size t = size t
  | otherwise = let at = measureOff count t in if at < 0 then size t else at

-- | The offset of so many characters before the end, or the start.
backward :: Int -> Text -> Int
backward count t = go count (size t)
  where
    go !left !end
      | left <= 0 || end <= 0 = end
      | Iter _ width <- iterBefore t end = go (left - 1) (end - width)

-- | It takes time linear in the index.
index :: Text -> Int -> Char
index t position
  | position < 0 = errorWithoutStackTrace "Data.Text.index: negative index"
  | otherwise = maybe (errorWithoutStackTrace "Data.Text.index: index too large") fst (uncons (drop position t))

-- | Looks at no more characters than it must.
compareLength :: Text -> Int -> Ordering
compareLength t count
  | count <= 0 = if count == 0 && null t then EQ else GT
  | at <= 0 = LT
  | otherwise = compare (size t) at
  where
    at = measureOff count t

take, drop, takeEnd, dropEnd :: Int -> Text -> Text
take count t = takeBytes (forward count t) t
drop count t = dropBytes (forward count t) t
takeEnd count t = dropBytes (backward count t) t
dropEnd count t = takeBytes (backward count t) t

cutAt :: Int -> Text -> (Text, Text)
cutAt at t = let !front = takeBytes at t; !back = dropBytes at t in (front, back)
{-# INLINE cutAt #-}

splitAt :: Int -> Text -> (Text, Text)
splitAt count t = cutAt (forward count t) t

-- | Cuts pieces off the front until nothing is left. The function gives the size of each.
pieces :: (Text -> Int) -> Text -> [Text]
pieces measure whole = build (\cons nil ->
  let go !t = if null t then nil else case cutAt (measure t) t of (piece, rest) -> cons piece (go rest)
  in go whole)
{-# INLINE pieces #-}

chunksOf :: Int -> Text -> [Text]
chunksOf count t = if count <= 0 then [] else pieces (forward count) t

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy same = pieces (\t -> case iter t 0 of Iter c width -> spanning (same c) t width)
{-# INLINE groupBy #-}

group :: Text -> [Text]
group = groupBy (==)

-- | The offset of each character after the first, and the end.
boundaries :: Text -> [Int]
boundaries t = [at | at <- [1 .. size t], at == size t || not (isContinuation (byteAt t at))]

initsNE, tailsNE :: Text -> NonEmpty Text
initsNE t = empty :| map (`takeBytes` t) (boundaries t)
tailsNE t = t :| map (`dropBytes` t) (boundaries t)

inits, tails :: Text -> [Text]
inits = toList . initsNE
tails = toList . tailsNE

-- | The offset of the first character that fails a test, from an offset on.
spanning :: (Char -> Bool) -> Text -> Int -> Int
spanning test !t = go
  where
    go !at
      | at < size t, Iter c width <- iter t at, test c = go (at + width)
      | otherwise = at
{-# INLINE spanning #-}

-- | The offset after the last character that fails a test.
spanningEnd :: (Char -> Bool) -> Text -> Int
spanningEnd test !t = go (size t)
  where
    go !end
      | end > 0, Iter c width <- iterBefore t end, test c = go (end - width)
      | otherwise = end
{-# INLINE spanningEnd #-}

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhile test t = takeBytes (spanning test t 0) t
dropWhile test t = dropBytes (spanning test t 0) t
takeWhileEnd test t = dropBytes (spanningEnd test t) t
dropWhileEnd test t = takeBytes (spanningEnd test t) t
dropAround test t = dropWhile test (dropWhileEnd test t)
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}
{-# INLINE takeWhileEnd #-}
{-# INLINE dropWhileEnd #-}

span, break :: (Char -> Bool) -> Text -> (Text, Text)
span test t = cutAt (spanning test t 0) t
break test t = span (not . test) t
{-# INLINE span #-}
{-# INLINE break #-}

-- | Like 'span', with an effect for each character tested; from the start, or from the end.
spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM test t = go 0
  where
    go !at
      | at >= size t = return (t, empty)
      | Iter c width <- iter t at = test c >>= \passed -> if passed then go (at + width) else return (cutAt at t)
spanEndM test t = go (size t)
  where
    go !end
      | end <= 0 = return (empty, t)
      | Iter c width <- iterBefore t end = test c >>= \passed -> if passed then go (end - width) else return (cutAt end t)

strip, stripStart, stripEnd :: Text -> Text
strip t = stripStart (stripEnd t)
stripStart t = dropBytes (skipSpaces t 0) t
stripEnd t = dropWhileEnd isSpace t

skipSpaces, skipWord :: Text -> Int -> Int
skipSpaces t at = spanning isSpace t at
skipWord t at = spanning (not . isSpace) t at
{-# NOINLINE skipSpaces #-}
{-# NOINLINE skipWord #-}

words :: Text -> [Text]
words t = build (\cons nil ->
  let go !at
        | start >= size t = nil
        | !end <- skipWord t start, !word <- slice start end t = cons word (go end)
        where
          start = skipSpaces t at
  in t `seq` go 0)
{-# INLINE words #-}

-- | The pieces between separators. There is always one more piece than separators.
split :: (Char -> Bool) -> Text -> [Text]
split isSeparator t = build (\cons nil ->
  let go !start
        | start > size t = nil
        | !end <- spanning (not . isSeparator) t start, !piece <- slice start end t =
            cons piece (go (end + if end < size t then widthFromLead (byteAt t end) else 1))
  in t `seq` go 0)
{-# INLINE split #-}
