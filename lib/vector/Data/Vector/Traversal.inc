-- Mapping, zipping, filtering, folding and scanning. V is the type of vectors, and OK(a) what their
-- elements need.

infix 4 `elem`, `notElem`

indexed :: (OK(a), TUPLE((Int, a))) => V a -> V (Int, a)
indexed = imap (,)
{-# INLINE indexed #-}

map :: (OK(a), OK(b)) => (a -> b) -> V a -> V b
map f = unstream . S.map f . stream
{-# INLINE map #-}

imap :: (OK(a), OK(b)) => (Int -> a -> b) -> V a -> V b
imap f = imapMaybe (\i -> Just . f i)
{-# INLINE imap #-}

concatMap :: (OK(a), OK(b)) => (a -> V b) -> V a -> V b
concatMap f = unstream . S.flatten . S.map f . stream
{-# INLINE concatMap #-}

mapM :: (Monad m, OK(a), OK(b)) => (a -> m b) -> V a -> m (V b)
mapM f = mapMaybeM (fmap Just . f)
{-# INLINE mapM #-}

imapM :: (Monad m, OK(a), OK(b)) => (Int -> a -> m b) -> V a -> m (V b)
imapM f = imapMaybeM (\i -> fmap Just . f i)
{-# INLINE imapM #-}

mapM_ :: (Monad m, OK(a)) => (a -> m b) -> V a -> m ()
mapM_ f = foldM (\_ x -> f x >> return ()) ()
{-# INLINE mapM_ #-}

imapM_ :: (Monad m, OK(a)) => (Int -> a -> m b) -> V a -> m ()
imapM_ f = ifoldM (\_ i x -> f i x >> return ()) ()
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
along :: OK(a) => S.Stream (a -> b) -> V a -> S.Stream b
along functions = S.zipWith id functions . stream
{-# INLINE along #-}

zipWith :: (OK(a), OK(b), OK(c)) => (a -> b -> c) -> V a -> V b -> V c
zipWith f as bs = unstream (S.map f (stream as) `along` bs)
{-# INLINE zipWith #-}

izipWith :: (OK(a), OK(b), OK(c)) => (Int -> a -> b -> c) -> V a -> V b -> V c
izipWith f as bs = unstream (numbered f as `along` bs)
{-# INLINE izipWith #-}

numbered :: OK(a) => (Int -> a -> b) -> V a -> S.Stream b
numbered f = S.map (\(i, x) -> f i x) . S.indexed . stream
{-# INLINE numbered #-}

zip :: (OK(a), OK(b), TUPLE((a, b))) => V a -> V b -> V (a, b)
zip = zipWith (,)
{-# INLINE zip #-}

unzip :: (OK(a), OK(b), TUPLE((a, b))) => V (a, b) -> (V a, V b)
unzip v = (map fst v, map snd v)
{-# INLINE unzip #-}

zipWithM :: (Monad m, OK(a), OK(b), OK(c)) => (a -> b -> m c) -> V a -> V b -> m (V c)
zipWithM = izipWithM . const
{-# INLINE zipWithM #-}

izipWithM :: (Monad m, OK(a), OK(b), OK(c)) => (Int -> a -> b -> m c) -> V a -> V b -> m (V c)
izipWithM f as bs = collect (fmap Just) (numbered f as `along` bs)
{-# INLINE izipWithM #-}

zipWithM_ :: (Monad m, OK(a), OK(b)) => (a -> b -> m c) -> V a -> V b -> m ()
zipWithM_ = izipWithM_ . const
{-# INLINE zipWithM_ #-}

izipWithM_ :: (Monad m, OK(a), OK(b)) => (Int -> a -> b -> m c) -> V a -> V b -> m ()
izipWithM_ f as bs = S.foldM id (\() action -> action >> return ()) () (numbered f as `along` bs)
{-# INLINE izipWithM_ #-}

filter, takeWhile, dropWhile :: OK(a) => (a -> Bool) -> V a -> V a
filter test = mapMaybe (Monad.mfilter test . Just)
takeWhile test = fst . span test
dropWhile test = snd . span test
{-# INLINE filter #-}
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}

ifilter :: OK(a) => (Int -> a -> Bool) -> V a -> V a
ifilter test = imapMaybe (\i -> Monad.mfilter (test i) . Just)
{-# INLINE ifilter #-}

filterM :: (Monad m, OK(a)) => (a -> m Bool) -> V a -> m (V a)
filterM test = mapMaybeM (\x -> (\kept -> x <$ Monad.guard kept) <$> test x)
{-# INLINE filterM #-}

-- | Drops each element that equals the one before it.
uniq :: (OK(a), Eq a) => V a -> V a
uniq = unstream . S.transduce (\before x -> if before == Just x then S.Skip before else S.Yield x (Just x)) Nothing . stream
{-# INLINE uniq #-}

mapMaybe :: (OK(a), OK(b)) => (a -> Maybe b) -> V a -> V b
mapMaybe f = unstream . S.mapMaybe f . stream
{-# INLINE mapMaybe #-}

imapMaybe :: (OK(a), OK(b)) => (Int -> a -> Maybe b) -> V a -> V b
imapMaybe f = unstream . S.mapMaybe id . numbered f
{-# INLINE imapMaybe #-}

mapMaybeM :: (Monad m, OK(a), OK(b)) => (a -> m (Maybe b)) -> V a -> m (V b)
mapMaybeM f = collect f . stream
{-# INLINE mapMaybeM #-}

imapMaybeM :: (Monad m, OK(a), OK(b)) => (Int -> a -> m (Maybe b)) -> V a -> m (V b)
imapMaybeM f = collect id . numbered f
{-# INLINE imapMaybeM #-}

partition, unstablePartition, span, break :: OK(a) => (a -> Bool) -> V a -> (V a, V a)
partition test = partitionWith (\x -> if test x then Left x else Right x)
unstablePartition = partition
span test = break (not . test)
break test v = splitAt (fromMaybe (length v) (findIndex test v)) v
{-# INLINE partition #-}
{-# INLINE unstablePartition #-}
{-# INLINE span #-}
{-# INLINE break #-}

partitionWith :: (OK(a), OK(b), OK(c)) => (a -> Either b c) -> V a -> (V b, V c)
partitionWith f v = runST $ do
  lefts <- M.unsafeNew (length v)
  rights <- M.unsafeNew (length v)
  let place n i x = case f x of
        Left y -> (n + 1) <$ M.unsafeWrite lefts n y
        Right z -> n <$ M.unsafeWrite rights (i - n) z
  n <- ifoldM' place 0 v
  (,) <$> unsafeFreeze (M.unsafeTake n lefts) <*> unsafeFreeze (M.unsafeTake (length v - n) rights)
{-# INLINE partitionWith #-}

elem, notElem :: (OK(a), Eq a) => a -> V a -> Bool
elem x = any (== x)
notElem x = not . elem x
{-# INLINE elem #-}
{-# INLINE notElem #-}

find :: OK(a) => (a -> Bool) -> V a -> Maybe a
find test = foldr (\x later -> if test x then Just x else later) Nothing
{-# INLINE find #-}

findIndex, findIndexR :: OK(a) => (a -> Bool) -> V a -> Maybe Int
findIndex test = ifoldr (\i x later -> if test x then Just i else later) Nothing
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
foldl f start = runIdentity . foldM (\z -> Identity . f z) start
foldl' f start = S.foldl' f start . stream
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' ::
  OK(a) => (a -> b -> b) -> b -> V a -> b
foldr f end = S.foldr f end . stream
foldr' f end = S.foldl' (flip f) end . S.backwards
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl1, foldl1', foldr1, foldr1' ::
  OK(a) => (a -> a -> a) -> V a -> a
foldl1 f v = foldl f (unsafeHead (nonEmpty v)) (unsafeTail (nonEmpty v))
foldl1' f = S.foldl1' f . stream
foldr1 f v = foldr f (unsafeLast (nonEmpty v)) (unsafeInit (nonEmpty v))
foldr1' f = S.foldl1' (flip f) . S.backwards
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}
{-# INLINE foldr1' #-}

nonEmpty :: OK(a) => V a -> V a
nonEmpty v = require (not (null v)) "empty vector" v
{-# INLINE nonEmpty #-}

ifoldl, ifoldl' ::
  OK(a) => (b -> Int -> a -> b) -> b -> V a -> b
ifoldl f start = runIdentity . ifoldM (\z i -> Identity . f z i) start
ifoldl' f start = S.foldl' (\z (i, x) -> f z i x) start . S.indexed . stream
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' ::
  OK(a) => (Int -> a -> b -> b) -> b -> V a -> b
ifoldr f end = S.foldr id end . numbered f
ifoldr' f end v = S.foldl' (\z (i, x) -> f (length v - 1 - i) x z) end (S.indexed (S.backwards v))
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

maxIndex, minIndex :: (OK(a), Ord a) => V a -> Int
maxIndex = maxIndexBy compare
minIndex = minIndexBy compare
{-# INLINE maxIndex #-}
{-# INLINE minIndex #-}

maxIndexBy, minIndexBy :: OK(a) => (a -> a -> Ordering) -> V a -> Int
maxIndexBy order = fst . S.foldl1' (\(i, x) (j, y) -> if order x y == LT then (j, y) else (i, x)) . S.indexed . stream
minIndexBy = maxIndexBy . flip
{-# INLINE maxIndexBy #-}
{-# INLINE minIndexBy #-}

foldM, foldM' ::
  (Monad m, OK(a)) => (b -> a -> m b) -> b -> V a -> m b
foldM f start = S.foldM (const ()) f start . stream
foldM' f start = S.foldM (`seq` ()) f start . stream
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

ifoldM, ifoldM' ::
  (Monad m, OK(a)) => (b -> Int -> a -> m b) -> b -> V a -> m b
ifoldM f start = S.foldM (const ()) (\z (i, x) -> f z i x) start . S.indexed . stream
ifoldM' f start = S.foldM (`seq` ()) (\z (i, x) -> f z i x) start . S.indexed . stream
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

fold1M, fold1M' ::
  (Monad m, OK(a)) => (a -> a -> m a) -> V a -> m a
fold1M f v = foldM f (unsafeHead (nonEmpty v)) (unsafeTail (nonEmpty v))
fold1M' f v = foldM' f (unsafeHead (nonEmpty v)) (unsafeTail (nonEmpty v))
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

sequence :: (Monad m, OK(a), OK(m a)) => V (m a) -> m (V a)
sequence = mapM id
{-# INLINE sequence #-}

sequence_ :: (Monad m, OK(m a)) => V (m a) -> m ()
sequence_ = mapM_ id
{-# INLINE sequence_ #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl' ::
  (OK(a), OK(b)) => (b -> a -> b) -> b -> V a -> V b
prescanl f start = unstream . S.transduce (\z x -> S.Yield z (f z x)) start . stream
prescanl' f start = unstream . S.transduce (\ !z x -> S.Yield z (f z x)) start . stream
postscanl f start = unstream . S.transduce (\z x -> let y = f z x in S.Yield y y) start . stream
postscanl' f !start = unstream . S.transduce (\z x -> let !y = f z x in S.Yield y y) start . stream
scanl f start = cons start . postscanl f start
scanl' f !start = cons start . postscanl' f start
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

scanl1, scanl1', scanr1, scanr1' ::
  OK(a) => (a -> a -> a) -> V a -> V a
scanl1 f v = scanl f (unsafeHead (nonEmpty v)) (unsafeTail (nonEmpty v))
scanl1' f v = scanl' f (unsafeHead (nonEmpty v)) (unsafeTail (nonEmpty v))
scanr1 f = reverse . scanl1 (flip f) . reverse
scanr1' f = reverse . scanl1' (flip f) . reverse
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}
{-# INLINE scanr1 #-}
{-# INLINE scanr1' #-}

iscanl, iscanl' ::
  (OK(a), OK(b)) => (Int -> b -> a -> b) -> b -> V a -> V b
iscanl f start = cons start . unstream . S.transduce (\z (i, x) -> let y = f i z x in S.Yield y y) start . numbered (,)
iscanl' f !start = cons start . unstream . S.transduce (\z (i, x) -> let !y = f i z x in S.Yield y y) start . numbered (,)
{-# INLINE iscanl #-}
{-# INLINE iscanl' #-}

prescanr, prescanr', postscanr, postscanr', scanr, scanr' ::
  (OK(a), OK(b)) => (a -> b -> b) -> b -> V a -> V b
prescanr f end = reverse . prescanl (flip f) end . reverse
prescanr' f end = reverse . prescanl' (flip f) end . reverse
postscanr f end = reverse . postscanl (flip f) end . reverse
postscanr' f end = reverse . postscanl' (flip f) end . reverse
scanr f end = reverse . scanl (flip f) end . reverse
scanr' f end = reverse . scanl' (flip f) end . reverse
{-# INLINE prescanr #-}
{-# INLINE prescanr' #-}
{-# INLINE postscanr #-}
{-# INLINE postscanr' #-}
{-# INLINE scanr #-}
{-# INLINE scanr' #-}

iscanr, iscanr' ::
  (OK(a), OK(b)) => (Int -> a -> b -> b) -> b -> V a -> V b
iscanr f end v = reverse (iscanl (\i z x -> f (length v - 1 - i) x z) end (reverse v))
iscanr' f end v = reverse (iscanl' (\i z x -> f (length v - 1 - i) x z) end (reverse v))
{-# INLINE iscanr #-}
{-# INLINE iscanr' #-}

eqBy :: (OK(a), OK(b)) => (a -> b -> Bool) -> V a -> V b -> Bool
eqBy same as bs = length as == length bs && S.foldr (&&) True (S.map same (stream as) `along` bs)
{-# INLINE eqBy #-}

cmpBy :: (OK(a), OK(b)) => (a -> b -> Ordering) -> V a -> V b -> Ordering
cmpBy order as bs = S.foldr (<>) (compare (length as) (length bs)) (S.map order (stream as) `along` bs)
{-# INLINE cmpBy #-}
