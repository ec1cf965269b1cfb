-- | Making new lazy text, a chunk at a time.
module Data.Text.Internal.Lazy.Transform
  ( singleton, cons, snoc, repeat, replicate, cycle, iterate, unfoldrN, map, filter, partition, concatMap
  , reverse, intersperse, intercalate, unlines, unwords, transpose, justifyLeft, justifyRight, center
  , toUpper, toLower, toCaseFold, toTitle, mapAccumL, mapAccumR, scanl, scanl1, scanr, scanr1, zipWith
  ) where

import Data.Int (Int64)
import qualified Data.List as List
import qualified Data.Text as S
import Data.Text.Internal.Case (titleFrom)
import Data.Text.Internal.Lazy
import Data.Text.Internal.Lazy.Slices
import Data.Text.Internal.Type (emptyError, size)
import Data.Text.Internal.Utf8 (safe)
import Prelude hiding
  ( concat, concatMap, cycle, filter, iterate, length, map, null, repeat, replicate, reverse, scanl, scanl1
  , scanr, scanr1, tail, unlines, unwords, zipWith
  )

singleton :: Char -> Text
singleton c = cons c Empty

cons :: Char -> Text -> Text
cons c = Chunk (S.singleton c)

snoc :: Text -> Char -> Text
snoc t c = append t (singleton c)

-- | These never end. The first two take constant space.
repeat :: Char -> Text
repeat c = cycle (fromStrict (S.replicate smallChunkSize (S.singleton c)))

cycle :: Text -> Text
cycle Empty = emptyError "Lazy.cycle"
cycle t = let endless = append t endless in endless

iterate :: (Char -> Char) -> Char -> Text
iterate step c = cons c (iterate step (step c))

-- | Copies of a short chunk are joined into longer ones.
replicate :: Int64 -> Text -> Text
replicate times t | times <= 0 || null t = Empty
replicate times (Chunk short Empty) | each <- smallChunkSize `quot` size short, each > 1 =
  case times `quotRem` fromIntegral each of
    (full, left) -> chunk (S.replicate (fromIntegral left) short) (copies full (fromStrict (S.replicate each short)))
replicate times t = copies times t

copies :: Int64 -> Text -> Text
copies times = concat . List.genericReplicate times

unfoldrN :: Int64 -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN limit step seed = unfoldr counted (limit, seed)
  where
    counted (!left, state) = if left <= 0 then Nothing else fmap (left - 1,) <$> step state

mapChunks :: (S.Text -> S.Text) -> Text -> Text
mapChunks f = foldrChunks (chunk . f) Empty
{-# INLINE mapChunks #-}

map :: (Char -> Char) -> Text -> Text
map f = mapChunks (S.map f)

filter :: (Char -> Bool) -> Text -> Text
filter keep = mapChunks (S.filter keep)

partition :: (Char -> Bool) -> Text -> (Text, Text)
partition test t = (filter test t, filter (not . test) t)

concatMap :: (Char -> Text) -> Text -> Text
concatMap f = foldr (append . f) Empty . unpack

reverse :: Text -> Text
reverse = foldlChunks (\later t -> Chunk (S.reverse t) later) Empty

intersperse :: Char -> Text -> Text
intersperse separator = fromChunks . List.intersperse (S.singleton separator) . fmap (S.intersperse separator) . toChunks

intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

unlines, unwords :: [Text] -> Text
unlines = foldr (\line rest -> append line (Chunk lineFeed rest)) Empty
unwords = intercalate (singleton ' ')

lineFeed :: S.Text
lineFeed = S.singleton '\n'

transpose :: [Text] -> [Text]
transpose = fmap pack . List.transpose . fmap unpack

-- | Pads to a width. The function tells how many of the missing characters go in front.
pad :: (Int64 -> Int64) -> Int64 -> Char -> Text -> Text
pad share width filler t
  | compareLength t width /= LT = t
  | otherwise = concat [replicate before (singleton filler), t, replicate (missing - before) (singleton filler)]
  where
    missing = width - length t
    before = share missing

justifyLeft, justifyRight, center :: Int64 -> Char -> Text -> Text
justifyLeft = pad (const 0)
justifyRight = pad id
center = pad (\missing -> missing - missing `quot` 2)

toUpper, toLower, toCaseFold, toTitle :: Text -> Text
toUpper = mapChunks S.toUpper
toLower = mapChunks S.toLower
toCaseFold = mapChunks S.toCaseFold
toTitle = snd . mapAccumChunks titleFrom False

mapAccumChunks :: (a -> S.Text -> (a, S.Text)) -> a -> Text -> (a, Text)
mapAccumChunks step start = fmap fromChunks . List.mapAccumL step start . toChunks

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL step = mapAccumChunks (S.mapAccumL step)
mapAccumR step start = fmap fromChunks . List.mapAccumR (S.mapAccumR step) start . toChunks

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl step start = cons start . snd . mapAccumL (\state c -> let next = safe (step state c) in (next, next)) (safe start)
scanr step start = reverse . scanl (flip step) start . reverse

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 step = maybe Empty (uncurry (scanl step)) . uncons
scanr1 step = maybe Empty (\(rest, final) -> scanr step final rest) . unsnoc

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = pack (List.zipWith f (unpack a) (unpack b))
