{-# LANGUAGE ScopedTypeVariables #-}
-- | Pure streams that know their size: what vectors fuse through. Import it qualified.
module Data.Vector.Fusion.Bundle
  ( Step (..), Bundle, MBundle, inplace, size, sized, length, null, empty, singleton, cons, snoc, replicate
  , generate, (++), head, last, (!!), (!?), slice, init, tail, take, drop, map, concatMap, flatten, unbox
  , indexed, indexedR, zipWith, zipWith3, zipWith4, zipWith5, zipWith6, zip, zip3, zip4, zip5, zip6, filter
  , mapMaybe, uniq, takeWhile, dropWhile, elem, notElem, find, findIndex, foldl, foldl1, foldl', foldl1'
  , foldr, foldr1, and, or, unfoldr, unfoldrN, unfoldrExactN, iterateN, prescanl, prescanl', postscanl
  , postscanl', scanl, scanl', scanl1, scanl1', enumFromStepN, enumFromTo, enumFromThenTo, toList, fromList
  , fromListN, unsafeFromList, lift, fromVector, reVector, fromVectors, concatVectors, mapM, mapM_, zipWithM
  , zipWithM_, filterM, mapMaybeM, foldM, fold1M, foldM', fold1M', eq, cmp, eqBy, cmpBy
  ) where

import Data.Int (Int32, Int64)
import Data.Vector.Fusion.Bundle.Size
import Data.Vector.Fusion.Bundle.Type
import Data.Vector.Fusion.Stream.Monadic (Step (..), Stream)
import qualified Data.Vector.Fusion.Stream.Monadic as S
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base
import qualified Data.Vector.Generic.Mutable.Base as M
import Data.Word (Word16, Word32, Word8)
import GHC.Exts (build)
import Prelude hiding
  ( and, concatMap, drop, dropWhile, elem, enumFromThenTo, enumFromTo, filter, foldl, foldl1, foldr, foldr1
  , head, init, last, length, map, mapM, mapM_, notElem, null, or, replicate, scanl, scanl1, tail, take
  , takeWhile, zip, zip3, zipWith, zipWith3, (!!), (++)
  )

infixr 5 ++
infix 4 `elem`, `notElem`

-- | Changes the size and the elements.
through :: (Size -> Size) -> (Stream m a -> Stream m b) -> MBundle m u a -> MBundle m v b
through resize change (Bundle s n _) = fromStream (change s) (resize n)
{-# INLINE through #-}

inplace :: (forall m. Monad m => Stream m a -> Stream m b) -> (Size -> Size) -> Bundle v a -> Bundle v b
inplace change resize = through resize change
{-# INLINE inplace #-}

consume :: (Stream Id a -> Id r) -> Bundle v a -> r
consume fold (Bundle s _ _) = unId (fold s)
{-# INLINE consume #-}

-- | A stream of exactly so many elements, or of none for a negative number.
exactly :: Int -> Stream Id a -> Bundle v a
exactly n s = fromStream s (Exact (max 0 n))
{-# INLINE exactly #-}

-- * Making bundles

sized :: Bundle v a -> Size -> Bundle v a
sized s n = through (const n) id s
{-# INLINE sized #-}

reVector :: Bundle u a -> Bundle v a
reVector = through id id
{-# INLINE reVector #-}

empty :: Bundle v a
empty = exactly 0 S.empty
{-# INLINE empty #-}

singleton :: a -> Bundle v a
singleton x = Bundle (S.singleton x) (Exact 1) (Just (Bulk 1 (\v -> M.basicUnsafeWrite v 0 x)))
{-# INLINE singleton #-}

replicate :: Int -> a -> Bundle v a
replicate count x = let n = max 0 count in Bundle (S.replicate n x) (Exact n) (Just (Bulk n (`M.basicSet` x)))
{-# INLINE replicate #-}

generate :: Int -> (Int -> a) -> Bundle v a
generate n = exactly n . S.generate n
{-# INLINE generate #-}

cons :: a -> Bundle v a -> Bundle v a
cons x s = singleton x ++ s
{-# INLINE cons #-}

snoc :: Bundle v a -> a -> Bundle v a
snoc s x = s ++ singleton x
{-# INLINE snoc #-}

(++) :: Bundle v a -> Bundle v a -> Bundle v a
Bundle s m first ++ Bundle t n second = Bundle (s S.++ t) (m + n) $ case (first, second) of
  (Just (Bulk i front), Just (Bulk j back)) ->
    Just (Bulk (i + j) (\v -> front (M.basicUnsafeSlice 0 i v) >> back (M.basicUnsafeSlice i j v)))
  _ -> Nothing
{-# INLINE (++) #-}

unfoldr :: (s -> Maybe (a, s)) -> s -> Bundle v a
unfoldr f seed = fromStream (S.unfoldr f seed) Unknown
{-# INLINE unfoldr #-}

unfoldrN :: Int -> (s -> Maybe (a, s)) -> s -> Bundle v a
unfoldrN n f = through toMax id . exactly n . S.unfoldrN n f
{-# INLINE unfoldrN #-}

unfoldrExactN :: Int -> (s -> (a, s)) -> s -> Bundle v a
unfoldrExactN n f = exactly n . S.unfoldrExactN n f
{-# INLINE unfoldrExactN #-}

iterateN :: Int -> (a -> a) -> a -> Bundle v a
iterateN n f = exactly n . S.iterateN n f
{-# INLINE iterateN #-}

enumFromStepN :: Num a => a -> a -> Int -> Bundle v a
enumFromStepN first step n = exactly n (S.enumFromStepN first step n)
{-# INLINE enumFromStepN #-}

enumFromTo :: Enum a => a -> a -> Bundle v a
enumFromTo from to = fromList [from .. to]
{-# INLINE [0] enumFromTo #-}

{-# RULES
"enumFromTo/Int" forall (from :: Int) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Int32" forall (from :: Int32) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Int64" forall (from :: Int64) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Word8" forall (from :: Word8) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Word16" forall (from :: Word16) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Word32" forall (from :: Word32) to. enumFromTo from to = counting fromIntegral (fromIntegral from) (fromIntegral to)
"enumFromTo/Char" forall (from :: Char) to. enumFromTo from to = counting toEnum (fromEnum from) (fromEnum to)
  #-}

counting :: (Int -> a) -> Int -> Int -> Bundle v a
counting convert !from !to = generate n (\i -> convert (from + i))
  where
    n | to < from = 0
      | to - from + 1 > 0 = to - from + 1
      | otherwise = errorWithoutStackTrace "Data.Vector.enumFromTo: vector too large"
{-# INLINE counting #-}

enumFromThenTo :: Enum a => a -> a -> a -> Bundle v a
enumFromThenTo from next to = fromList [from, next .. to]
{-# INLINE enumFromThenTo #-}

fromList :: [a] -> Bundle v a
fromList = unsafeFromList Unknown
{-# INLINE fromList #-}

fromListN :: Int -> [a] -> Bundle v a
fromListN n list = fromStream (S.fromListN n list) (Max (max 0 n))
{-# INLINE fromListN #-}

-- | The size must be true of the list.
unsafeFromList :: Size -> [a] -> Bundle v a
unsafeFromList n list = fromStream (S.fromList list) n
{-# INLINE unsafeFromList #-}

fromVectors :: Vector v a => [v a] -> Bundle v a
fromVectors vs = concatVectors (fromList vs) `sized` Exact (sum (fmap basicLength vs))
{-# INLINE fromVectors #-}

concatVectors :: Vector v a => Bundle u (v a) -> Bundle v a
concatVectors = flatten (\ !v -> (v, 0)) step Unknown
  where
    step (v, !i)
      | i < basicLength v, Box x <- basicUnsafeIndexM v i = Yield x (v, i + 1)
      | otherwise = Done
    {-# INLINE step #-}
{-# INLINE concatVectors #-}

-- * Changing bundles

slice :: Int -> Int -> Bundle v a -> Bundle v a
slice from n = take n . drop from
{-# INLINE slice #-}

take, drop :: Int -> Bundle v a -> Bundle v a
take n = through (smallerThan (max 0 n)) (S.take n)
drop n = through (`clampedSubtract` Exact (max 0 n)) (S.drop n)
{-# INLINE take #-}
{-# INLINE drop #-}

init, tail :: Bundle v a -> Bundle v a
init = through (`clampedSubtract` Exact 1) S.init
tail = through (`clampedSubtract` Exact 1) S.tail
{-# INLINE init #-}
{-# INLINE tail #-}

map :: (a -> b) -> Bundle v a -> Bundle v b
map f = through id (S.map f)
{-# INLINE map #-}

concatMap :: (a -> Bundle v b) -> Bundle v a -> Bundle v b
concatMap f = through (const Unknown) (S.concatMap (elements . f))
{-# INLINE concatMap #-}

flatten :: (a -> s) -> (s -> Step s b) -> Size -> Bundle u a -> Bundle v b
flatten open step n = through (const n) (S.flatten (Id . open) (Id . step))
{-# INLINE flatten #-}

unbox :: Bundle v (Box a) -> Bundle v a
unbox = through id S.unbox
{-# INLINE unbox #-}

indexed :: Bundle v a -> Bundle v (Int, a)
indexed = through id S.indexed
{-# INLINE indexed #-}

indexedR :: Int -> Bundle v a -> Bundle v (Int, a)
indexedR n = through id (S.indexedR n)
{-# INLINE indexedR #-}

filter, takeWhile, dropWhile :: (a -> Bool) -> Bundle v a -> Bundle v a
filter test = through toMax (S.filter test)
takeWhile test = through toMax (S.takeWhile test)
dropWhile test = through toMax (S.dropWhile test)
{-# INLINE filter #-}
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}

mapMaybe :: (a -> Maybe b) -> Bundle v a -> Bundle v b
mapMaybe f = through toMax (S.mapMaybe f)
{-# INLINE mapMaybe #-}

uniq :: Eq a => Bundle v a -> Bundle v a
uniq = through toMax S.uniq
{-# INLINE uniq #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl' :: (b -> a -> b) -> b -> Bundle v a -> Bundle v b
prescanl f start = through id (S.prescanl f start)
prescanl' f start = through id (S.prescanl' f start)
postscanl f start = through id (S.postscanl f start)
postscanl' f start = through id (S.postscanl' f start)
scanl f start = through (+ Exact 1) (S.scanl f start)
scanl' f start = through (+ Exact 1) (S.scanl' f start)
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

scanl1, scanl1' :: (a -> a -> a) -> Bundle v a -> Bundle v a
scanl1 f = through id (S.scanl1 f)
scanl1' f = through id (S.scanl1' f)
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}

zipWith :: (a -> b -> c) -> Bundle v a -> Bundle v b -> Bundle v c
zipWith f (Bundle s n _) = through (smaller n) (S.zipWith f s)
{-# INLINE zipWith #-}

zip :: Bundle v a -> Bundle v b -> Bundle v (a, b)
zip = zipWith (,)
{-# INLINE zip #-}

zipWith3 :: (a -> b -> c -> r) -> Bundle v a -> Bundle v b -> Bundle v c -> Bundle v r
zipWith3 fn as bs = zipWith id (zipWith fn as bs)
{-# INLINE zipWith3 #-}

zip3 :: Bundle v a -> Bundle v b -> Bundle v c -> Bundle v (a, b, c)
zip3 = zipWith3 (,,)
{-# INLINE zip3 #-}

zipWith4 :: (a -> b -> c -> d -> r) -> Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v r
zipWith4 fn as bs cs = zipWith id (zipWith3 fn as bs cs)
{-# INLINE zipWith4 #-}

zip4 :: Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v (a, b, c, d)
zip4 = zipWith4 (,,,)
{-# INLINE zip4 #-}

zipWith5
  :: (a -> b -> c -> d -> e -> r) -> Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v e -> Bundle v r
zipWith5 fn as bs cs ds = zipWith id (zipWith4 fn as bs cs ds)
{-# INLINE zipWith5 #-}

zip5
  :: Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v e -> Bundle v (a, b, c, d, e)
zip5 = zipWith5 (,,,,)
{-# INLINE zip5 #-}

zipWith6
  :: (a -> b -> c -> d -> e -> f -> r) -> Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v e -> Bundle v f -> Bundle v r
zipWith6 fn as bs cs ds es = zipWith id (zipWith5 fn as bs cs ds es)
{-# INLINE zipWith6 #-}

zip6
  :: Bundle v a -> Bundle v b -> Bundle v c -> Bundle v d -> Bundle v e -> Bundle v f -> Bundle v (a, b, c, d, e, f)
zip6 = zipWith6 (,,,,,)
{-# INLINE zip6 #-}

-- * Consuming bundles

length :: Bundle v a -> Int
length s = case size s of Exact n -> n; _ -> consume S.length s
{-# INLINE length #-}

null :: Bundle v a -> Bool
null = consume S.null
{-# INLINE null #-}

head, last :: Bundle v a -> a
head = consume S.head
last = consume S.last
{-# INLINE head #-}
{-# INLINE last #-}

(!!) :: Bundle v a -> Int -> a
s !! i = consume (S.!! i) s
{-# INLINE (!!) #-}

(!?) :: Bundle v a -> Int -> Maybe a
s !? i = consume (S.!? i) s
{-# INLINE (!?) #-}

elem, notElem :: Eq a => a -> Bundle v a -> Bool
elem = consume . S.elem
notElem x = not . elem x
{-# INLINE elem #-}
{-# INLINE notElem #-}

and, or :: Bundle v Bool -> Bool
and = consume S.and
or = consume S.or
{-# INLINE and #-}
{-# INLINE or #-}

find :: (a -> Bool) -> Bundle v a -> Maybe a
find = consume . S.find
{-# INLINE find #-}

findIndex :: (a -> Bool) -> Bundle v a -> Maybe Int
findIndex = consume . S.findIndex
{-# INLINE findIndex #-}

foldl, foldl' :: (b -> a -> b) -> b -> Bundle v a -> b
foldl f = consume . S.foldl f
foldl' f = consume . S.foldl' f
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldl1, foldl1', foldr1 :: (a -> a -> a) -> Bundle v a -> a
foldl1 = consume . S.foldl1
foldl1' = consume . S.foldl1'
foldr1 = consume . S.foldr1
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}

foldr :: (a -> b -> b) -> b -> Bundle v a -> b
foldr f = consume . S.foldr f
{-# INLINE foldr #-}

toList :: Bundle v a -> [a]
toList s = build (\link nil -> foldr link nil s)
{-# INLINE toList #-}

eq :: Eq a => Bundle v a -> Bundle v a -> Bool
eq = eqBy (==)
{-# INLINE eq #-}

cmp :: Ord a => Bundle v a -> Bundle v a -> Ordering
cmp = cmpBy compare
{-# INLINE cmp #-}

eqBy :: (a -> b -> Bool) -> Bundle v a -> Bundle v b -> Bool
eqBy same (Bundle s (Exact m) _) (Bundle t (Exact n) _) = m == n && unId (S.and (S.zipWith same s t))
eqBy same as bs = consume (S.eqBy same (elements as)) bs
{-# INLINE eqBy #-}

cmpBy :: (a -> b -> Ordering) -> Bundle v a -> Bundle v b -> Ordering
cmpBy order (Bundle s (Exact m) _) (Bundle t (Exact n) _) = unId (S.foldr (<>) (compare m n) (S.zipWith order s t))
cmpBy order as bs = consume (S.cmpBy order (elements as)) bs
{-# INLINE cmpBy #-}

instance Eq a => Eq (MBundle Id v a) where
  (==) = eq

instance Ord a => Ord (MBundle Id v a) where
  compare = cmp

instance Monad m => Functor (MBundle m v) where
  fmap = through id . S.map

-- * With effects

mapM :: Monad m => (a -> m b) -> Bundle v a -> MBundle m v b
mapM f = through id (S.mapM f) . lift
{-# INLINE mapM #-}

mapM_ :: Monad m => (a -> m b) -> Bundle v a -> m ()
mapM_ f = S.mapM_ f . elements . lift
{-# INLINE mapM_ #-}

zipWithM :: Monad m => (a -> b -> m c) -> Bundle v a -> Bundle v b -> MBundle m v c
zipWithM f as = mapM id . zipWith f as
{-# INLINE zipWithM #-}

zipWithM_ :: Monad m => (a -> b -> m c) -> Bundle v a -> Bundle v b -> m ()
zipWithM_ f as = mapM_ id . zipWith f as
{-# INLINE zipWithM_ #-}

filterM :: Monad m => (a -> m Bool) -> Bundle v a -> MBundle m v a
filterM test = through toMax (S.filterM test) . lift
{-# INLINE filterM #-}

mapMaybeM :: Monad m => (a -> m (Maybe b)) -> Bundle v a -> MBundle m v b
mapMaybeM f = through toMax (S.mapMaybeM f) . lift
{-# INLINE mapMaybeM #-}

foldM, foldM' :: Monad m => (b -> a -> m b) -> b -> Bundle v a -> m b
foldM f start = S.foldM f start . elements . lift
foldM' f start = S.foldM' f start . elements . lift
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

fold1M, fold1M' :: Monad m => (a -> a -> m a) -> Bundle v a -> m a
fold1M f = S.fold1M f . elements . lift
fold1M' f = S.fold1M' f . elements . lift
{-# INLINE fold1M #-}
{-# INLINE fold1M' #-}
