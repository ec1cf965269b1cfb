{-# LANGUAGE ScopedTypeVariables #-}
-- | Streams whose steps have effects. Import it qualified.
module Data.Vector.Fusion.Stream.Monadic
  ( Stream (..), Step (..), SPEC (..), Box (..), liftBox, length, null, empty, singleton, cons, snoc
  , replicate, replicateM, generate, generateM, (++), head, last, (!!), (!?), slice, init, tail, take, drop
  , map, mapM, mapM_, trans, unbox, flatten, indexed, indexedR, zipWithM_, zipWithM, zipWith3M, zipWith4M
  , zipWith5M, zipWith6M, zipWith, zipWith3, zipWith4, zipWith5, zipWith6, zip, zip3, zip4, zip5, zip6, eqBy
  , cmpBy, filter, filterM, uniq, mapMaybe, mapMaybeM, catMaybes, takeWhile, takeWhileM, dropWhile
  , dropWhileM, elem, notElem, find, findM, findIndex, findIndexM, foldl, foldlM, foldl1, foldl1M, foldM
  , fold1M, foldl', foldlM', foldl1', foldl1M', foldM', fold1M', foldr, foldrM, foldr1, foldr1M, and, or
  , concatMap, concatMapM, unfoldr, unfoldrM, unfoldrN, unfoldrNM, unfoldrExactN, unfoldrExactNM, iterateN
  , iterateNM, prescanl, prescanlM, prescanl', prescanlM', postscanl, postscanlM, postscanl', postscanlM'
  , scanl, scanlM, scanl', scanlM', scanl1, scanl1M, scanl1', scanl1M', enumFromStepN, enumFromTo
  , enumFromThenTo, toList, fromList, fromListN
  ) where

import Control.Monad (guard, void)
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Data.Vector.Fusion.Stream.Core
import Data.Vector.Fusion.Util
import GHC.Exts (SPEC (..))
import Prelude hiding
  ( and, concatMap, drop, dropWhile, elem, enumFromThenTo, enumFromTo, filter, foldl, foldl1, foldr, foldr1
  , head, init, last, length, map, mapM, mapM_, notElem, null, or, replicate, scanl, scanl1, tail, take
  , takeWhile, zip, zip3, zipWith, zipWith3, (!!), (++)
  )

infix 4 `elem`, `notElem`

-- | A pure function of two arguments, as an action.
pure2 :: Monad m => (a -> b -> c) -> a -> b -> m c
pure2 f x y = return (f x y)
{-# INLINE pure2 #-}

-- * Making streams

empty :: Monad m => Stream m a
empty = Stream (\() -> return Done) ()
{-# INLINE empty #-}

singleton :: Monad m => a -> Stream m a
singleton x = Stream (\due -> return (if due then Yield x False else Done)) True
{-# INLINE singleton #-}

cons :: Monad m => a -> Stream m a -> Stream m a
cons x s = singleton x ++ s
{-# INLINE cons #-}

snoc :: Monad m => Stream m a -> a -> Stream m a
snoc s x = s ++ singleton x
{-# INLINE snoc #-}

replicate :: Monad m => Int -> a -> Stream m a
replicate n = replicateM n . return
{-# INLINE replicate #-}

replicateM :: Monad m => Int -> m a -> Stream m a
replicateM n = generateM n . const
{-# INLINE replicateM #-}

generate :: Monad m => Int -> (Int -> a) -> Stream m a
generate n f = generateM n (return . f)
{-# INLINE generate #-}

unfoldr :: Monad m => (s -> Maybe (a, s)) -> s -> Stream m a
unfoldr f = unfoldrM (return . f)
{-# INLINE unfoldr #-}

unfoldrN :: Monad m => Int -> (s -> Maybe (a, s)) -> s -> Stream m a
unfoldrN n f = take n . unfoldr f
{-# INLINE unfoldrN #-}

unfoldrNM :: Monad m => Int -> (s -> m (Maybe (a, s))) -> s -> Stream m a
unfoldrNM n f = take n . unfoldrM f
{-# INLINE unfoldrNM #-}

unfoldrExactN :: Monad m => Int -> (s -> (a, s)) -> s -> Stream m a
unfoldrExactN n f = unfoldrN n (Just . f)
{-# INLINE unfoldrExactN #-}

unfoldrExactNM :: Monad m => Int -> (s -> m (a, s)) -> s -> Stream m a
unfoldrExactNM n f = unfoldrNM n (fmap Just . f)
{-# INLINE unfoldrExactNM #-}

iterateN :: Monad m => Int -> (a -> a) -> a -> Stream m a
iterateN n f = iterateNM n (return . f)
{-# INLINE iterateN #-}

iterateNM :: Monad m => Int -> (a -> m a) -> a -> Stream m a
iterateNM n f first = postscanlM (\x i -> if i == 0 then return x else f x) first (generate n id)
{-# INLINE iterateNM #-}

enumFromStepN :: (Num a, Monad m) => a -> a -> Int -> Stream m a
enumFromStepN first !step n = prescanl' (\x () -> x + step) first (replicate n ())
{-# INLINE enumFromStepN #-}

enumFromTo :: (Enum a, Monad m) => a -> a -> Stream m a
enumFromTo from to = fromList [from .. to]
{-# INLINE [0] enumFromTo #-}

{-# RULES "enumFromTo/Int" forall (from :: Int) to. enumFromTo from to = counting from to #-}

-- | Its state is the next number, and whether the last has been passed, which cannot overflow.
counting :: Monad m => Int -> Int -> Stream m Int
counting from !to = Stream (\(!i, more) -> return (if more then Yield i (i + 1, i < to) else Done)) (from, from <= to)
{-# INLINE counting #-}

enumFromThenTo :: (Enum a, Monad m) => a -> a -> a -> Stream m a
enumFromThenTo from next to = fromList [from, next .. to]
{-# INLINE enumFromThenTo #-}

fromList :: Monad m => [a] -> Stream m a
fromList = unfoldr List.uncons
{-# INLINE fromList #-}

fromListN :: Monad m => Int -> [a] -> Stream m a
fromListN n = take n . fromList
{-# INLINE fromListN #-}

-- * Changing streams

slice :: Monad m => Int -> Int -> Stream m a -> Stream m a
slice from n = take n . drop from
{-# INLINE slice #-}

drop :: Monad m => Int -> Stream m a -> Stream m a
drop = transduceM (\ !n x -> return (if n > 0 then Skip (n - 1) else Yield x 0))
{-# INLINE drop #-}

-- | The stream must not be empty.
init, tail :: Monad m => Stream m a -> Stream m a
init = transduceM (\held x -> return (maybe Skip Yield held (Just x))) Nothing . nonEmpty
tail = drop 1 . nonEmpty
{-# INLINE init #-}
{-# INLINE tail #-}

nonEmpty :: Monad m => Stream m a -> Stream m a
nonEmpty (Stream next start) = Stream step (False, start)
  where
    step (started, s) = next s >>= \found -> case found of
      Yield x s' -> return (Yield x (True, s'))
      Skip s' -> return (Skip (started, s'))
      Done -> if started then return Done else errorWithoutStackTrace "Data.Vector: empty vector"
    {-# INLINE step #-}
{-# INLINE nonEmpty #-}

mapM :: Monad m => (a -> m b) -> Stream m a -> Stream m b
mapM f = mapMaybeM (\x -> f x >>= return . Just)
{-# INLINE mapM #-}

unbox :: Monad m => Stream m (Box a) -> Stream m a
unbox = mapMaybe (\(Box x) -> Just x)
{-# INLINE unbox #-}

concatMap :: Monad m => (a -> Stream m b) -> Stream m a -> Stream m b
concatMap f = concatMapM (return . f)
{-# INLINE concatMap #-}

concatMapM :: Monad m => (a -> m (Stream m b)) -> Stream m a -> Stream m b
concatMapM f = flatten f $ \(Stream next s) -> next s >>= \found -> return $ case found of
  Yield x s' -> Yield x (Stream next s')
  Skip s' -> Skip (Stream next s')
  Done -> Done
{-# INLINE concatMapM #-}

indexed :: Monad m => Stream m a -> Stream m (Int, a)
indexed = transduceM (\ !i x -> return (Yield (i, x) (i + 1))) 0
{-# INLINE indexed #-}

-- | Counts down from one below a length.
indexedR :: Monad m => Int -> Stream m a -> Stream m (Int, a)
indexedR = transduceM (\ !i x -> return (Yield (i - 1, x) (i - 1)))
{-# INLINE indexedR #-}

mapMaybe :: Monad m => (a -> Maybe b) -> Stream m a -> Stream m b
mapMaybe f = mapMaybeM (return . f)
{-# INLINE mapMaybe #-}

catMaybes :: Monad m => Stream m (Maybe a) -> Stream m a
catMaybes = mapMaybe id
{-# INLINE catMaybes #-}

filter, takeWhile, dropWhile :: Monad m => (a -> Bool) -> Stream m a -> Stream m a
filter test = mapMaybe (\x -> if test x then Just x else Nothing)
takeWhile test = takeWhileM (return . test)
dropWhile test = dropWhileM (return . test)
{-# INLINE filter #-}
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}

filterM, takeWhileM, dropWhileM :: Monad m => (a -> m Bool) -> Stream m a -> Stream m a
filterM test = mapMaybeM (\x -> (\kept -> x <$ guard kept) <$> test x)
takeWhileM test = transduceM (\() x -> (\kept -> if kept then Yield x () else Done) <$> test x) ()
dropWhileM test = transduceM (\dropping x -> verdict x <$> if dropping then test x else return False) True
  where
    verdict x dropped = if dropped then Skip True else Yield x False
{-# INLINE filterM #-}
{-# INLINE takeWhileM #-}
{-# INLINE dropWhileM #-}

-- | Drops each element that equals the one before it.
uniq :: (Eq a, Monad m) => Stream m a -> Stream m a
uniq = transduceM (\before x -> return (if before == Just x then Skip before else Yield x (Just x))) Nothing
{-# INLINE uniq #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl' :: Monad m => (b -> a -> b) -> b -> Stream m a -> Stream m b
prescanl = prescanlM . pure2
prescanl' = prescanlM' . pure2
postscanl = postscanlM . pure2
postscanl' = postscanlM' . pure2
scanl = scanlM . pure2
scanl' = scanlM' . pure2
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

prescanlM, prescanlM', postscanlM, postscanlM', scanlM, scanlM'
  :: Monad m => (b -> a -> m b) -> b -> Stream m a -> Stream m b
prescanlM f = transduceM (\z x -> Yield z <$> f z x)
prescanlM' f = transduceM (\ !z x -> Yield z <$> f z x)
postscanlM f = transduceM (\z x -> f z x >>= \y -> return (Yield y y))
postscanlM' f !start = transduceM (\z x -> f z x >>= \ !y -> return (Yield y y)) start
scanlM f start = cons start . postscanlM f start
scanlM' f !start = cons start . postscanlM' f start
{-# INLINE prescanlM #-}
{-# INLINE prescanlM' #-}
{-# INLINE postscanlM #-}
{-# INLINE postscanlM' #-}
{-# INLINE scanlM #-}
{-# INLINE scanlM' #-}

scanl1, scanl1' :: Monad m => (a -> a -> a) -> Stream m a -> Stream m a
scanl1 = scanl1M . pure2
scanl1' = scanl1M' . pure2
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}

scanl1M, scanl1M' :: Monad m => (a -> a -> m a) -> Stream m a -> Stream m a
scanl1M f = transduceM (\z x -> maybe (return x) (`f` x) z >>= \y -> return (Yield y (Just y))) Nothing . nonEmpty
scanl1M' f = transduceM (\z x -> maybe (return x) (`f` x) z >>= \ !y -> return (Yield y (Just y))) Nothing . nonEmpty
{-# INLINE scanl1M #-}
{-# INLINE scanl1M' #-}

-- * Zipping

zipWith :: Monad m => (a -> b -> c) -> Stream m a -> Stream m b -> Stream m c
zipWith = zipWithM . pure2
{-# INLINE zipWith #-}

zipWithM_ :: Monad m => (a -> b -> m c) -> Stream m a -> Stream m b -> m ()
zipWithM_ f as = mapM_ id . zipWith f as
{-# INLINE zipWithM_ #-}

zip :: Monad m => Stream m a -> Stream m b -> Stream m (a, b)
zip = zipWith (,)
{-# INLINE zip #-}

zipWith3 :: Monad m => (a -> b -> c -> r) -> Stream m a -> Stream m b -> Stream m c -> Stream m r
zipWith3 fn as bs = zipWith id (zipWith fn as bs)
{-# INLINE zipWith3 #-}

zipWith3M :: Monad m => (a -> b -> c -> m r) -> Stream m a -> Stream m b -> Stream m c -> Stream m r
zipWith3M fn as bs = zipWithM id (zipWith fn as bs)
{-# INLINE zipWith3M #-}

zip3 :: Monad m => Stream m a -> Stream m b -> Stream m c -> Stream m (a, b, c)
zip3 = zipWith3 (,,)
{-# INLINE zip3 #-}

zipWith4 :: Monad m => (a -> b -> c -> d -> r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m r
zipWith4 fn as bs cs = zipWith id (zipWith3 fn as bs cs)
{-# INLINE zipWith4 #-}

zipWith4M :: Monad m => (a -> b -> c -> d -> m r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m r
zipWith4M fn as bs cs = zipWithM id (zipWith3 fn as bs cs)
{-# INLINE zipWith4M #-}

zip4 :: Monad m => Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m (a, b, c, d)
zip4 = zipWith4 (,,,)
{-# INLINE zip4 #-}

zipWith5
  :: Monad m => (a -> b -> c -> d -> e -> r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m r
zipWith5 fn as bs cs ds = zipWith id (zipWith4 fn as bs cs ds)
{-# INLINE zipWith5 #-}

zipWith5M
  :: Monad m => (a -> b -> c -> d -> e -> m r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m r
zipWith5M fn as bs cs ds = zipWithM id (zipWith4 fn as bs cs ds)
{-# INLINE zipWith5M #-}

zip5
  :: Monad m => Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m (a, b, c, d, e)
zip5 = zipWith5 (,,,,)
{-# INLINE zip5 #-}

zipWith6
  :: Monad m => (a -> b -> c -> d -> e -> f -> r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m f -> Stream m r
zipWith6 fn as bs cs ds es = zipWith id (zipWith5 fn as bs cs ds es)
{-# INLINE zipWith6 #-}

zipWith6M
  :: Monad m => (a -> b -> c -> d -> e -> f -> m r) -> Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m f -> Stream m r
zipWith6M fn as bs cs ds es = zipWithM id (zipWith5 fn as bs cs ds es)
{-# INLINE zipWith6M #-}

zip6
  :: Monad m => Stream m a -> Stream m b -> Stream m c -> Stream m d -> Stream m e -> Stream m f -> Stream m (a, b, c, d, e, f)
zip6 = zipWith6 (,,,,,)
{-# INLINE zip6 #-}

eqBy :: Monad m => (a -> b -> Bool) -> Stream m a -> Stream m b -> m Bool
eqBy same as bs = (== EQ) <$> cmpBy (\x y -> if same x y then EQ else LT) as bs
{-# INLINE eqBy #-}

-- | Each stream gets a mark at its end, which is less than any element.
cmpBy :: Monad m => (a -> b -> Ordering) -> Stream m a -> Stream m b -> m Ordering
cmpBy order as bs = fromMaybe EQ <$> find (/= EQ) (zipWith marked (map Just as `snoc` Nothing) (map Just bs `snoc` Nothing))
  where
    marked (Just x) (Just y) = order x y
    marked x y = compare (void x) (void y)
{-# INLINE cmpBy #-}

-- * Consuming streams

length :: Monad m => Stream m a -> m Int
length = foldl' (\n _ -> n + 1) 0
{-# INLINE length #-}

null :: Monad m => Stream m a -> m Bool
null = foldrLazily (\_ _ -> return False) (return True)
{-# INLINE null #-}

head, last :: Monad m => Stream m a -> m a
head = withFirst (\x _ -> return x)
last = foldl1 (\_ x -> x)
{-# INLINE head #-}
{-# INLINE last #-}

(!?) :: Monad m => Stream m a -> Int -> m (Maybe a)
s !? i = if i < 0 then return Nothing else find (const True) (drop i s)
{-# INLINE (!?) #-}

(!!) :: Monad m => Stream m a -> Int -> m a
s !! i = s !? i >>= maybe (errorWithoutStackTrace "Data.Vector: index out of bounds") return
{-# INLINE (!!) #-}

mapM_ :: Monad m => (a -> m b) -> Stream m a -> m ()
mapM_ f = foldrLazily (\x rest -> f x >> rest) (return ())
{-# INLINE mapM_ #-}

elem, notElem :: (Monad m, Eq a) => a -> Stream m a -> m Bool
elem x = or . map (== x)
notElem x = fmap not . elem x
{-# INLINE elem #-}
{-# INLINE notElem #-}

and, or :: Monad m => Stream m Bool -> m Bool
and = foldrLazily (\x rest -> if x then rest else return False) (return True)
or = foldrLazily (\x rest -> if x then return True else rest) (return False)
{-# INLINE and #-}
{-# INLINE or #-}

find :: Monad m => (a -> Bool) -> Stream m a -> m (Maybe a)
find test = findM (return . test)
{-# INLINE find #-}

findM :: Monad m => (a -> m Bool) -> Stream m a -> m (Maybe a)
findM test = foldrLazily (\x rest -> test x >>= \found -> if found then return (Just x) else rest) (return Nothing)
{-# INLINE findM #-}

findIndex :: Monad m => (a -> Bool) -> Stream m a -> m (Maybe Int)
findIndex test = findIndexM (return . test)
{-# INLINE findIndex #-}

findIndexM :: Monad m => (a -> m Bool) -> Stream m a -> m (Maybe Int)
findIndexM test = foldrLazily (\(i, x) rest -> test x >>= \found -> if found then return (Just i) else rest) (return Nothing) . indexed
{-# INLINE findIndexM #-}

foldl, foldl' :: Monad m => (b -> a -> b) -> b -> Stream m a -> m b
foldl = foldlM . pure2
foldl' = foldlM' . pure2
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldM, foldM' :: Monad m => (b -> a -> m b) -> b -> Stream m a -> m b
foldM = foldlM
foldM' = foldlM'
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldl1, foldl1', foldr1 :: Monad m => (a -> a -> a) -> Stream m a -> m a
foldl1 = foldl1M . pure2
foldl1' = foldl1M' . pure2
foldr1 = foldr1M . pure2
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}

foldl1M, foldl1M', fold1M, fold1M', foldr1M :: Monad m => (a -> a -> m a) -> Stream m a -> m a
foldl1M f = withFirst (foldlM f)
foldl1M' f = withFirst (foldlM' f)
fold1M = foldl1M
fold1M' = foldl1M'
foldr1M f = withFirst (\first rest -> toList rest >>= go first)
  where
    go x [] = return x
    go x (y : others) = go y others >>= f x
{-# INLINE foldl1M #-}
{-# INLINE foldl1M' #-}
{-# INLINE fold1M #-}
{-# INLINE fold1M' #-}
{-# INLINE foldr1M #-}

foldr :: Monad m => (a -> b -> b) -> b -> Stream m a -> m b
foldr = foldrM . pure2
{-# INLINE foldr #-}

foldrM :: Monad m => (a -> b -> m b) -> b -> Stream m a -> m b
foldrM f = foldrLazily (\x rest -> rest >>= f x) . return
{-# INLINE foldrM #-}

toList :: Monad m => Stream m a -> m [a]
toList = foldr (:) []
{-# INLINE toList #-}
