-- | Parts of lazy text, chosen by position or by a test. Each looks at no more chunks than it must.
module Data.Text.Internal.Lazy.Slices
  ( null, length, compareLength, head, last, tail, init, uncons, unsnoc, index
  , take, drop, takeEnd, dropEnd, splitAt, chunksOf, inits, tails, initsNE, tailsNE
  , takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, span, break, spanM, spanEndM
  , strip, stripStart, stripEnd, split, words, group, groupBy, cutWhere, inFront
  ) where

import Data.Char (isSpace)
import Data.Int (Int64)
import qualified Data.List as List
import Data.List.NonEmpty (NonEmpty (..), toList)
import qualified Data.Text as S
import Data.Text.Internal.Lazy
import Data.Text.Internal.Slices (spanning)
import Data.Text.Internal.Type (dropBytes, emptyError, size, takeBytes)
import Prelude hiding (break, drop, dropWhile, head, init, last, length, null, span, splitAt, tail, take, takeWhile, words)

null :: Text -> Bool
null Empty = True
null _ = False

length :: Text -> Int64
length = foldlChunks (\total t -> total + fromIntegral (S.length t)) 0

compareLength :: Text -> Int64 -> Ordering
compareLength Empty count = compare 0 count
compareLength (Chunk t rest) count = if left < 0 then GT else compareLength rest left
  where
    left = if count < 0 then count else count - fromIntegral (S.length t)

uncons :: Text -> Maybe (Char, Text)
uncons Empty = Nothing
uncons (Chunk t rest) = fmap (`chunk` rest) <$> S.uncons t
{-# INLINE uncons #-}

unsnoc :: Text -> Maybe (Text, Char)
unsnoc t = if null t then Nothing else Just (init t, last t)

head, last :: Text -> Char
head = maybe (emptyError "Lazy.head") fst . uncons
last Empty = emptyError "Lazy.last"
last (Chunk t rest) = if null rest then S.last t else last rest

tail, init :: Text -> Text
tail = maybe (emptyError "Lazy.tail") snd . uncons
init Empty = emptyError "Lazy.init"
init (Chunk t rest) = if null rest then fromStrict (S.init t) else Chunk t (init rest)

index :: Text -> Int64 -> Char
index t position
  | position < 0 = errorWithoutStackTrace "Data.Text.Lazy.index: negative index"
  | otherwise = maybe (errorWithoutStackTrace "Data.Text.Lazy.index: index too large") fst (uncons (drop position t))

-- | Puts a chunk before the first of two parts, without looking at them.
inFront :: S.Text -> (Text, a) -> (Text, a)
inFront t ~(front, back) = (Chunk t front, back)

-- | Cuts a chunk at an offset in bytes.
cutChunk :: Int -> S.Text -> Text -> (Text, Text)
cutChunk at t rest = let !front = fromStrict (takeBytes at t) in (front, chunk (dropBytes at t) rest)
{-# INLINE cutChunk #-}

splitAt :: Int64 -> Text -> (Text, Text)
splitAt count whole | count <= 0 = (Empty, whole)
splitAt _ Empty = (Empty, Empty)
splitAt count (Chunk t rest) = case S.measureOff (fromIntegral count) t of
  at | at >= 0 -> cutChunk at t rest
     | otherwise -> inFront t (splitAt (count + fromIntegral at) rest)

take, drop :: Int64 -> Text -> Text
take count = fst . splitAt count
drop count whole | count <= 0 = whole
drop _ Empty = Empty
drop count (Chunk t rest) = case S.measureOff (fromIntegral count) t of
  at | at >= 0 -> chunk (dropBytes at t) rest
     | otherwise -> drop (count + fromIntegral at) rest

-- | Cuts so many characters before the end. One reader stays that far ahead of the other, so that
-- the front streams.
splitAtEnd :: Int64 -> Text -> (Text, Text)
splitAtEnd count whole = go (drop count whole) whole
  where
    go Empty behind = (Empty, behind)
    go (Chunk t ahead) behind = case splitAt (fromIntegral (S.length t)) behind of
      (passed, left) -> let (front, back) = go ahead left in (append passed front, back)

takeEnd, dropEnd :: Int64 -> Text -> Text
takeEnd count t = if count <= 0 then Empty else snd (splitAtEnd count t)
dropEnd count = fst . splitAtEnd count

chunksOf :: Int64 -> Text -> [Text]
chunksOf count t = case splitAt count t of
  (Empty, _) -> []
  (piece, rest) -> piece : chunksOf count rest

initsNE, tailsNE :: Text -> NonEmpty Text
initsNE t = Empty :| foldrChunks (\c later -> map fromStrict (List.tail (S.inits c)) ++ map (Chunk c) later) [] t
tailsNE t = t :| maybe [] (tails . snd) (uncons t)

inits, tails :: Text -> [Text]
inits = toList . initsNE
tails = toList . tailsNE

-- | Cuts in the first chunk for which a function, which may look at the later ones, gives an offset
-- before the chunk's end.
cutWhere :: (S.Text -> Text -> Int) -> Text -> (Text, Text)
cutWhere find = go
  where
    go Empty = (Empty, Empty)
    go (Chunk t rest) = let at = find t rest in if at < size t then cutChunk at t rest else inFront t (go rest)
{-# INLINE cutWhere #-}

span, break :: (Char -> Bool) -> Text -> (Text, Text)
span test = cutWhere (\t _ -> spanning test t 0)
break test = span (not . test)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhile test = fst . span test
dropWhile _ Empty = Empty
dropWhile test (Chunk t rest) = let left = S.dropWhile test t in if S.null left then dropWhile test rest else Chunk left rest
takeWhileEnd test = fromChunks . reverse . foldlChunks step []
  where
    step earlier t = let end = S.takeWhileEnd test t in end : if size end == size t then earlier else []
dropWhileEnd test = foldrChunks step Empty
  where
    step t rest = case S.dropWhileEnd test t of
      kept | size kept == size t || not (null rest) -> Chunk t rest
           | otherwise -> fromStrict kept
dropAround test = dropWhile test . dropWhileEnd test

spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM _ Empty = return (Empty, Empty)
spanM test (Chunk t rest) = S.spanM test t >>= \(front, back) ->
  if S.null back then inFront t <$> spanM test rest else return (fromStrict front, Chunk back rest)
spanEndM _ Empty = return (Empty, Empty)
spanEndM test (Chunk t rest) = spanEndM test rest >>= \parts -> case parts of
  (Empty, passed) -> (\(front, back) -> (fromStrict front, chunk back passed)) <$> S.spanEndM test t
  _ -> return (inFront t parts)

strip, stripStart, stripEnd :: Text -> Text
strip = dropAround isSpace
stripStart = dropWhile isSpace
stripEnd = dropWhileEnd isSpace

-- | The pieces between separators. There is always one more piece than separators.
split :: (Char -> Bool) -> Text -> [Text]
split isSeparator t = case break isSeparator t of
  (piece, rest) -> piece : maybe [] (split isSeparator . snd) (uncons rest)

words :: Text -> [Text]
words t = case break isSpace (stripStart t) of
  (Empty, _) -> []
  (word, rest) -> word : words rest

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy same t = case uncons t of
  Nothing -> []
  Just (c, later) -> let (others, rest) = span (same c) later in Chunk (S.singleton c) others : groupBy same rest

group :: Text -> [Text]
group = groupBy (==)
