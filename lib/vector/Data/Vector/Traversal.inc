-- Mapping, zipping, filtering, folding and scanning. V is the type of vectors, and OK(a) what their
-- elements need.

infix 4 `elem`, `notElem`

map :: (OK(a), OK(b)) => (a -> b) -> V a -> V b
map f = unstream . B.map f . stream
{-# INLINE map #-}

imap :: (OK(a), OK(b)) => (Int -> a -> b) -> V a -> V b
imap f = unstream . numbered f
{-# INLINE imap #-}

concatMap :: (OK(a), OK(b)) => (a -> V b) -> V a -> V b
concatMap f = unstream . B.concatVectors . B.map f . stream
{-# INLINE concatMap #-}

mapM :: (Monad m, OK(a), OK(b)) => (a -> m b) -> V a -> m (V b)
mapM f = unstreamM . B.mapM f . stream
{-# INLINE mapM #-}

imapM :: (Monad m, OK(a), OK(b)) => (Int -> a -> m b) -> V a -> m (V b)
imapM f = unstreamM . B.mapM id . numbered f
{-# INLINE imapM #-}

mapM_ :: (Monad m, OK(a)) => (a -> m b) -> V a -> m ()
mapM_ f = B.mapM_ f . stream
{-# INLINE mapM_ #-}

imapM_ :: (Monad m, OK(a)) => (Int -> a -> m b) -> V a -> m ()
imapM_ f = B.mapM_ id . numbered f
{-# INLINE imapM_ #-}

forM :: (Monad m, OK(a), OK(b)) => V a -> (a -> m b) -> m (V b)
forM = flip mapM
{-# INLINE forM #-}

forM_ :: (Monad m, OK(a)) => V a -> (a -> m b) -> m ()
forM_ = flip mapM_
{-# INLINE forM_ #-}

iforM :: (Monad m, OK(a), OK(b)) => V a -> (Int -> a -> m b) -> m (V b)
iforM = flip imapM
{-# INLINE iforM #-}

iforM_ :: (Monad m, OK(a)) => V a -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_
{-# INLINE iforM_ #-}

-- | Applies each function to the element in its position.
along :: OK(a) => Bundle V (a -> b) -> V a -> Bundle V b
along functions = B.zipWith id functions . stream
{-# INLINE along #-}

zipWith :: (OK(a), OK(b), OK(c)) => (a -> b -> c) -> V a -> V b -> V c
zipWith f as bs = unstream (B.zipWith f (stream as) (stream bs))
{-# INLINE zipWith #-}

izipWith :: (OK(a), OK(b), OK(c)) => (Int -> a -> b -> c) -> V a -> V b -> V c
izipWith f as bs = unstream (numbered f as `along` bs)
{-# INLINE izipWith #-}

numbered :: OK(a) => (Int -> a -> b) -> V a -> Bundle V b
numbered f = B.map (\(i, x) -> f i x) . B.indexed . stream
{-# INLINE numbered #-}

zipWithM :: (Monad m, OK(a), OK(b), OK(c)) => (a -> b -> m c) -> V a -> V b -> m (V c)
zipWithM f as = unstreamM . B.zipWithM f (stream as) . stream
{-# INLINE zipWithM #-}

izipWithM :: (Monad m, OK(a), OK(b), OK(c)) => (Int -> a -> b -> m c) -> V a -> V b -> m (V c)
izipWithM f as bs = unstreamM (B.mapM id (numbered f as `along` bs))
{-# INLINE izipWithM #-}

zipWithM_ :: (Monad m, OK(a), OK(b)) => (a -> b -> m c) -> V a -> V b -> m ()
zipWithM_ f as = B.zipWithM_ f (stream as) . stream
{-# INLINE zipWithM_ #-}

izipWithM_ :: (Monad m, OK(a), OK(b)) => (Int -> a -> b -> m c) -> V a -> V b -> m ()
izipWithM_ f as bs = B.mapM_ id (numbered f as `along` bs)
{-# INLINE izipWithM_ #-}

filter, takeWhile, dropWhile :: OK(a) => (a -> Bool) -> V a -> V a
filter test = unstream . B.filter test . stream
takeWhile test v = fst (span test v)
dropWhile test v = snd (span test v)
{-# INLINE filter #-}
{-# INLINE [1] takeWhile #-}
{-# INLINE [1] dropWhile #-}

{-# RULES
"takeWhile/unstream" forall test s. takeWhile test (unstream s) = unstream (B.takeWhile test s)
"dropWhile/unstream" forall test s. dropWhile test (unstream s) = unstream (B.dropWhile test s)
  #-}

ifilter :: OK(a) => (Int -> a -> Bool) -> V a -> V a
ifilter test = imapMaybe (\i -> Monad.mfilter (test i) . Just)
{-# INLINE ifilter #-}

filterM :: (Monad m, OK(a)) => (a -> m Bool) -> V a -> m (V a)
filterM test = unstreamM . B.filterM test . stream
{-# INLINE filterM #-}

-- | Drops each element that equals the one before it.
uniq :: (OK(a), Eq a) => V a -> V a
uniq = unstream . B.uniq . stream
{-# INLINE uniq #-}

mapMaybe :: (OK(a), OK(b)) => (a -> Maybe b) -> V a -> V b
mapMaybe f = unstream . B.mapMaybe f . stream
{-# INLINE mapMaybe #-}

imapMaybe :: (OK(a), OK(b)) => (Int -> a -> Maybe b) -> V a -> V b
imapMaybe f = unstream . B.mapMaybe id . numbered f
{-# INLINE imapMaybe #-}

mapMaybeM :: (Monad m, OK(a), OK(b)) => (a -> m (Maybe b)) -> V a -> m (V b)
mapMaybeM f = unstreamM . B.mapMaybeM f . stream
{-# INLINE mapMaybeM #-}

imapMaybeM :: (Monad m, OK(a), OK(b)) => (Int -> a -> m (Maybe b)) -> V a -> m (V b)
imapMaybeM f = unstreamM . B.mapMaybeM id . numbered f
{-# INLINE imapMaybeM #-}

partition, unstablePartition, span, break :: OK(a) => (a -> Bool) -> V a -> (V a, V a)
partition test v = freezeBoth (M.partitionBundle test (stream v))
unstablePartition test v = freezeBoth (M.unstablePartitionBundle test (stream v))
span test = break (not . test)
break test v = splitAt (fromMaybe (length v) (findIndex test v)) v
{-# INLINE partition #-}
{-# INLINE unstablePartition #-}
{-# INLINE span #-}
{-# INLINE break #-}

partitionWith :: (OK(a), OK(b), OK(c)) => (a -> Either b c) -> V a -> (V b, V c)
partitionWith f v = freezeBoth (M.partitionWithBundle f (stream v))
{-# INLINE partitionWith #-}

freezeBoth :: (OK(a), OK(b)) => (forall s. ST s (MV s a, MV s b)) -> (V a, V b)
freezeBoth make = runST (make >>= \(as, bs) -> (,) <$> unsafeFreeze as <*> unsafeFreeze bs)
{-# INLINE freezeBoth #-}

-- | The runs of elements that pass the test with the first of their run. They share the storage.
groupBy :: OK(a) => (a -> a -> Bool) -> V a -> [V a]
groupBy same v = case uncons v of
  Nothing -> []
  Just (x, rest) -> let (run, later) = splitAt (1 + length (takeWhile (same x) rest)) v in run : groupBy same later

group :: (OK(a), Eq a) => V a -> [V a]
group = groupBy (==)

elem, notElem :: (OK(a), Eq a) => a -> V a -> Bool
elem x = any (== x)
notElem x = not . elem x
{-# INLINE elem #-}
{-# INLINE notElem #-}

find :: OK(a) => (a -> Bool) -> V a -> Maybe a
find test = B.find test . stream
{-# INLINE find #-}

findIndex, findIndexR :: OK(a) => (a -> Bool) -> V a -> Maybe Int
findIndex test = B.findIndex test . stream
findIndexR test v = List.find (test . unsafeIndex v) [length v - 1, length v - 2 .. 0]
{-# INLINE findIndex #-}
{-# INLINE findIndexR #-}

findIndices :: (OK(a), OK(Int)) => (a -> Bool) -> V a -> V Int
findIndices test = imapMaybe (\i x -> i <$ Monad.guard (test x))
{-# INLINE findIndices #-}

elemIndex :: (OK(a), Eq a) => a -> V a -> Maybe Int
elemIndex x = findIndex (== x)
{-# INLINE elemIndex #-}

elemIndices :: (OK(a), OK(Int), Eq a) => a -> V a -> V Int
elemIndices x = findIndices (== x)
{-# INLINE elemIndices #-}

foldl, foldl' ::
  OK(a) => (b -> a -> b) -> b -> V a -> b
foldl f start = B.foldl f start . stream
foldl' f start = B.foldl' f start . stream
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' ::
  OK(a) => (a -> b -> b) -> b -> V a -> b
foldr f end = B.foldr f end . stream
foldr' f end = B.foldl' (flip f) end . streamR
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl1, foldl1', foldr1, foldr1' ::
  OK(a) => (a -> a -> a) -> V a -> a
foldl1 f = B.foldl1 f . stream
foldl1' f = B.foldl1' f . stream
foldr1 f v = require (not (null v)) "Data.Vector: empty vector" (foldr f (unsafeLast v) (unsafeInit v))
foldr1' f = B.foldl1' (flip f) . streamR
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}
{-# INLINE foldr1' #-}

ifoldl, ifoldl' ::
  OK(a) => (b -> Int -> a -> b) -> b -> V a -> b
ifoldl f start = B.foldl (\z (i, x) -> f z i x) start . B.indexed . stream
ifoldl' f start = B.foldl' (\z (i, x) -> f z i x) start . B.indexed . stream
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' ::
  OK(a) => (Int -> a -> b -> b) -> b -> V a -> b
ifoldr f end = B.foldr id end . numbered f
ifoldr' f end v = B.foldl' (\z (i, x) -> f i x z) end (B.indexedR (length v) (streamR v))
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

foldMap, foldMap' ::
  (Monoid m, OK(a)) => (a -> m) -> V a -> m
foldMap f = foldr ((<>) . f) mempty
foldMap' f = foldl' (\z x -> z <> f x) mempty
{-# INLINE foldMap #-}
{-# INLINE foldMap' #-}

all, any :: OK(a) => (a -> Bool) -> V a -> Bool
all test = foldr ((&&) . test) True
any test = foldr ((||) . test) False
{-# INLINE all #-}
{-# INLINE any #-}

and, or :: OK(Bool) => V Bool -> Bool
and = all id
or = any id
{-# INLINE and #-}
{-# INLINE or #-}

sum, product :: (OK(a), Num a) => V a -> a
sum = foldl' (+) 0
product = foldl' (*) 1
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: (OK(a), Ord a) => V a -> a
maximum = foldl1' max
minimum = foldl1' min
{-# INLINE maximum #-}
{-# INLINE minimum #-}

maximumBy, minimumBy :: OK(a) => (a -> a -> Ordering) -> V a -> a
maximumBy order = foldl1' (\x y -> if order x y == LT then y else x)
minimumBy order = foldl1' (\x y -> if order x y == GT then y else x)
{-# INLINE maximumBy #-}
{-# INLINE minimumBy #-}

-- | Each key is computed once. Of equal elements, the first is chosen.
maximumOn, minimumOn :: (OK(a), Ord b) => (a -> b) -> V a -> a
maximumOn key = snd . B.foldl1' (\x y -> if fst x < fst y then y else x) . B.map (\x -> (key x, x)) . stream
minimumOn key = snd . B.foldl1' (\x y -> if fst x > fst y then y else x) . B.map (\x -> (key x, x)) . stream
{-# INLINE maximumOn #-}
{-# INLINE minimumOn #-}

maxIndex, minIndex :: (OK(a), Ord a) => V a -> Int
maxIndex = maxIndexBy compare
minIndex = minIndexBy compare
{-# INLINE maxIndex #-}
{-# INLINE minIndex #-}

maxIndexBy, minIndexBy :: OK(a) => (a -> a -> Ordering) -> V a -> Int
maxIndexBy order = fst . B.foldl1' (\(i, x) (j, y) -> if order x y == LT then (j, y) else (i, x)) . B.indexed . stream
minIndexBy = maxIndexBy . flip
{-# INLINE maxIndexBy #-}
{-# INLINE minIndexBy #-}

foldM, foldM' ::
  (Monad m, OK(a)) => (b -> a -> m b) -> b -> V a -> m b
foldM f start = B.foldM f start . stream
foldM' f start = B.foldM' f start . stream
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

ifoldM, ifoldM' ::
  (Monad m, OK(a)) => (b -> Int -> a -> m b) -> b -> V a -> m b
ifoldM f start = B.foldM (\z (i, x) -> f z i x) start . B.indexed . stream
ifoldM' f start = B.foldM' (\z (i, x) -> f z i x) start . B.indexed . stream
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

fold1M, fold1M' ::
  (Monad m, OK(a)) => (a -> a -> m a) -> V a -> m a
fold1M f = B.fold1M f . stream
fold1M' f = B.fold1M' f . stream
{-# INLINE fold1M #-}
{-# INLINE fold1M' #-}

foldM_, foldM'_ ::
  (Monad m, OK(a)) => (b -> a -> m b) -> b -> V a -> m ()
foldM_ f start = Monad.void . foldM f start
foldM'_ f start = Monad.void . foldM' f start
{-# INLINE foldM_ #-}
{-# INLINE foldM'_ #-}

ifoldM_, ifoldM'_ ::
  (Monad m, OK(a)) => (b -> Int -> a -> m b) -> b -> V a -> m ()
ifoldM_ f start = Monad.void . ifoldM f start
ifoldM'_ f start = Monad.void . ifoldM' f start
{-# INLINE ifoldM_ #-}
{-# INLINE ifoldM'_ #-}

fold1M_, fold1M'_ ::
  (Monad m, OK(a)) => (a -> a -> m a) -> V a -> m ()
fold1M_ f = Monad.void . fold1M f
fold1M'_ f = Monad.void . fold1M' f
{-# INLINE fold1M_ #-}
{-# INLINE fold1M'_ #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl' ::
  (OK(a), OK(b)) => (b -> a -> b) -> b -> V a -> V b
prescanl f start = unstream . B.prescanl f start . stream
prescanl' f start = unstream . B.prescanl' f start . stream
postscanl f start = unstream . B.postscanl f start . stream
postscanl' f start = unstream . B.postscanl' f start . stream
scanl f start = unstream . B.scanl f start . stream
scanl' f start = unstream . B.scanl' f start . stream
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

scanl1, scanl1', scanr1, scanr1' ::
  OK(a) => (a -> a -> a) -> V a -> V a
scanl1 f = unstream . B.scanl1 f . stream
scanl1' f = unstream . B.scanl1' f . stream
scanr1 f = unstreamR . B.scanl1 (flip f) . streamR
scanr1' f = unstreamR . B.scanl1' (flip f) . streamR
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}
{-# INLINE scanr1 #-}
{-# INLINE scanr1' #-}

iscanl, iscanl' ::
  (OK(a), OK(b)) => (Int -> b -> a -> b) -> b -> V a -> V b
iscanl f start = unstream . B.scanl (\z (i, x) -> f i z x) start . B.indexed . stream
iscanl' f start = unstream . B.scanl' (\z (i, x) -> f i z x) start . B.indexed . stream
{-# INLINE iscanl #-}
{-# INLINE iscanl' #-}

prescanr, prescanr', postscanr, postscanr', scanr, scanr' ::
  (OK(a), OK(b)) => (a -> b -> b) -> b -> V a -> V b
prescanr f end = unstreamR . B.prescanl (flip f) end . streamR
prescanr' f end = unstreamR . B.prescanl' (flip f) end . streamR
postscanr f end = unstreamR . B.postscanl (flip f) end . streamR
postscanr' f end = unstreamR . B.postscanl' (flip f) end . streamR
scanr f end = unstreamR . B.scanl (flip f) end . streamR
scanr' f end = unstreamR . B.scanl' (flip f) end . streamR
{-# INLINE prescanr #-}
{-# INLINE prescanr' #-}
{-# INLINE postscanr #-}
{-# INLINE postscanr' #-}
{-# INLINE scanr #-}
{-# INLINE scanr' #-}

iscanr, iscanr' ::
  (OK(a), OK(b)) => (Int -> a -> b -> b) -> b -> V a -> V b
iscanr f end v = unstreamR (B.scanl (\z (i, x) -> f i x z) end (B.indexedR (length v) (streamR v)))
iscanr' f end v = unstreamR (B.scanl' (\z (i, x) -> f i x z) end (B.indexedR (length v) (streamR v)))
{-# INLINE iscanr #-}
{-# INLINE iscanr' #-}

eqBy :: (OK(a), OK(b)) => (a -> b -> Bool) -> V a -> V b -> Bool
eqBy same as bs = B.eqBy same (stream as) (stream bs)
{-# INLINE eqBy #-}

cmpBy :: (OK(a), OK(b)) => (a -> b -> Ordering) -> V a -> V b -> Ordering
cmpBy order as bs = B.cmpBy order (stream as) (stream bs)
{-# INLINE cmpBy #-}
