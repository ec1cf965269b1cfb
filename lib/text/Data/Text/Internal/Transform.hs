-- | Making new strict text, from characters or from other text.
module Data.Text.Internal.Transform
  ( cons, snoc, copy, unfoldr, unfoldrN, unfoldrUpTo, map, filter, partition, concatMap, reverse
  , intersperse, intercalate, unlines, unwords, transpose, justifyLeft, justifyRight, center
  , mapAccumL, mapAccumR, scanl, scanl1, scanr, scanr1, zipWith, rewrite
  ) where

import Control.Monad (foldM, foldM_, void)
import Control.Monad.ST (ST)
import qualified Data.List as List
import Data.Text.Array (MArray, unsafeWrite)
import Data.Text.Internal.Folds
import Data.Text.Internal.Sink
import Data.Text.Internal.Slices
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8
import Data.Word (Word8)
import Prelude hiding
  ( concatMap, filter, length, map, null, putChar, replicate, reverse, scanl, scanl1, scanr, scanr1, unlines
  , unwords, zipWith
  )

-- | These copy the text, and so take linear time.
cons :: Char -> Text -> Text
cons c t = create (widthOf c + size t) (\array -> encode array 0 c >>= \at -> void (copyInto array at t))

snoc :: Text -> Char -> Text
snoc t c = create (size t + widthOf c) (\array -> copyInto array 0 t >>= \at -> void (encode array at c))

-- | The same text in an array of its own, so that a short part does not keep a long text alive.
copy :: Text -> Text
copy t = create (size t) (\array -> void (copyInto array 0 t))

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr = unfoldrN maxBound
{-# INLINE unfoldr #-}

-- | At most so many characters.
unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN limit step seed = snd (unfoldrUpTo (if limit <= 65536 then max 0 limit else 16) limit step seed)
{-# INLINE unfoldrN #-}

-- | Like 'unfoldrN' with a guess at the size. If it reaches the limit, it gives the next seed too.
unfoldrUpTo :: Int -> Int -> (a -> Maybe (Char, a)) -> a -> (Maybe a, Text)
unfoldrUpTo guess limit step seed = wholeArray <$> collectWith guess (go limit seed)
  where
    go !left state !sink
      | left <= 0 = return (Just state, sink)
      | Just (c, next) <- step state = putChar sink c >>= go (left - 1) next
      | otherwise = return (Nothing, sink)
{-# INLINE unfoldrUpTo #-}

-- | What an action writes for each character.
rewrite :: (forall s. Sink s -> Char -> ST s (Sink s)) -> Text -> Text
rewrite write !t = generate (size t) (\sink -> foldlM' write sink t)
{-# INLINE rewrite #-}

map :: (Char -> Char) -> Text -> Text
map f t = rewrite (\sink c -> putChar sink (f c)) t
{-# INLINE map #-}

filter :: (Char -> Bool) -> Text -> Text
filter keep t = rewrite (\sink c -> if keep c then putChar sink c else return sink) t
{-# INLINE filter #-}

partition :: (Char -> Bool) -> Text -> (Text, Text)
partition test t = (filter test t, filter (not . test) t)

concatMap :: (Char -> Text) -> Text -> Text
concatMap f t = rewrite (\sink c -> putText sink (f c)) t
{-# INLINE concatMap #-}

reverse :: Text -> Text
reverse t = create (size t) (\array -> go array 0)
  where
    go :: MArray s -> Int -> ST s ()
    go array !at
      | at >= size t = return ()
      | Iter c width <- iter t at = encode array (size t - at - width) c >> go array (at + width)

intersperse :: Char -> Text -> Text
intersperse separator t = case uncons t of
  Nothing -> empty
  Just (first, rest) -> generate (size t + length rest * widthOf separator) (\start ->
    putChar start first >>= \next -> foldlM' (\sink c -> putChar sink separator >>= (`putChar` c)) next rest)

-- | The size of some texts, with so many bytes more for each.
totalSize :: Int -> [Text] -> Int
totalSize extra = List.foldl' (\total t -> total + size t + extra) 0

intercalate :: Text -> [Text] -> Text
intercalate _ [] = empty
intercalate _ [only] = only
intercalate separator (first : others) = create (size first + totalSize (size separator) others) (\array -> do
  start <- copyInto array 0 first
  foldM_ (\at t -> copyInto array at separator >>= \after -> copyInto array after t) start others)

-- | Each text followed by a byte.
terminated :: Word8 -> [Text] -> Text
terminated !byte pieces = create (totalSize 1 pieces) (\array ->
  foldM_ (\at t -> copyInto array at t >>= \end -> end + 1 <$ unsafeWrite array end byte) 0 pieces)

unlines, unwords :: [Text] -> Text
unlines = terminated 0x0A
unwords [] = empty
unwords pieces = let spaced = terminated 0x20 pieces in takeBytes (size spaced - 1) spaced

transpose :: [Text] -> [Text]
transpose = fmap pack . List.transpose . fmap unpack

-- | Pads to a width. The function tells how many of the missing characters go in front.
pad :: (Int -> Int) -> Int -> Char -> Text -> Text
pad share width filler t
  | width <= length t = t
  | otherwise = generate (size t + missing * widthOf filler) (\start ->
      fill before start >>= (`putText` t) >>= fill (missing - before))
  where
    missing = width - length t
    before = share missing
    fill :: Int -> Sink s -> ST s (Sink s)
    fill count start = foldM (\sink _ -> putChar sink filler) start [1 .. count]

justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft = pad (const 0)
justifyRight = pad id
center = pad (\missing -> missing - missing `quot` 2)

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL step start !t = wholeArray <$> collectWith (size t) (go start 0)
  where
    go !state !at !sink
      | at >= size t = return (state, sink)
      | Iter c width <- iter t at, (next, result) <- step state c = putChar sink result >>= go next (at + width)
mapAccumR step start t = reverse <$> mapAccumL step start (reverse t)
{-# INLINE mapAccumL #-}

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl step start t = cons start (snd (mapAccumL (\state c -> let !next = safe (step state c) in (next, next)) (safe start) t))
scanr step start = reverse . scanl (flip step) start . reverse

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 step = maybe empty (uncurry (scanl step)) . uncons
scanr1 step = maybe empty (\(rest, final) -> scanr step final rest) . unsnoc

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f !a !b = generate (min (size a) (size b)) (go 0 0)
  where
    go :: Int -> Int -> Sink s -> ST s (Sink s)
    go !i !j !sink
      | i >= size a || j >= size b = return sink
      | Iter x m <- iter a i, Iter y n <- iter b j = putChar sink (f x y) >>= go (i + m) (j + n)
{-# INLINE zipWith #-}
