-- Making vectors, and taking them apart. V is the type of vectors, MV that of the mutable ones, and
-- OK(a) what their elements need. Of a tuple they need TUPLE(t), which follows from the ELEMENT(a)
-- of its parts except in generic code.

infixl 9 !, !?
infixr 5 ++

length :: OK(a) => V a -> Int
length = G.basicLength
{-# INLINE length #-}

null :: OK(a) => V a -> Bool
null v = length v == 0
{-# INLINE null #-}

(!), unsafeIndex :: OK(a) => V a -> Int -> a
v ! i = inRange i (length v) (unsafeIndex v i)
unsafeIndex v = G.unBox . G.basicUnsafeIndexM v
{-# INLINE (!) #-}
{-# INLINE unsafeIndex #-}

(!?) :: OK(a) => V a -> Int -> Maybe a
v !? i = if i >= 0 && i < length v then unsafeIndexM v i else Nothing
{-# INLINE (!?) #-}

head, last, unsafeHead, unsafeLast :: OK(a) => V a -> a
head v = v ! 0
last v = v ! (length v - 1)
unsafeHead v = unsafeIndex v 0
unsafeLast v = unsafeIndex v (length v - 1)
{-# INLINE head #-}
{-# INLINE last #-}
{-# INLINE unsafeHead #-}
{-# INLINE unsafeLast #-}

-- | Fetches an element without evaluating it, so that the result does not hold on to the vector.
indexM, unsafeIndexM :: (OK(a), Monad m) => V a -> Int -> m a
indexM v i = inRange i (length v) (unsafeIndexM v i)
unsafeIndexM v i = case G.basicUnsafeIndexM v i of G.Box x -> return x
{-# INLINE indexM #-}
{-# INLINE unsafeIndexM #-}

headM, lastM, unsafeHeadM, unsafeLastM :: (OK(a), Monad m) => V a -> m a
headM v = indexM v 0
lastM v = indexM v (length v - 1)
unsafeHeadM v = unsafeIndexM v 0
unsafeLastM v = unsafeIndexM v (length v - 1)
{-# INLINE headM #-}
{-# INLINE lastM #-}
{-# INLINE unsafeHeadM #-}
{-# INLINE unsafeLastM #-}

-- | From a position, and of a length. Slices share the storage of the whole.
slice, unsafeSlice :: OK(a) => Int -> Int -> V a -> V a
slice i n v = inSlice i n (length v) (unsafeSlice i n v)
unsafeSlice = G.basicUnsafeSlice
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

take, drop, unsafeTake, unsafeDrop :: OK(a) => Int -> V a -> V a
take n v = unsafeTake (max 0 (min n (length v))) v
drop n v = unsafeDrop (max 0 (min n (length v))) v
unsafeTake = unsafeSlice 0
unsafeDrop n v = unsafeSlice n (length v - n) v
{-# INLINE take #-}
{-# INLINE drop #-}
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

init, tail, unsafeInit, unsafeTail, force, reverse :: OK(a) => V a -> V a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail = unsafeDrop 1
force v = create (thaw v)
reverse = unstream . S.backwards
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}
{-# INLINE reverse #-}

splitAt :: OK(a) => Int -> V a -> (V a, V a)
splitAt n v = (take n v, drop n v)
{-# INLINE splitAt #-}

uncons :: OK(a) => V a -> Maybe (a, V a)
uncons v = (\x -> (x, unsafeTail v)) <$> v !? 0
{-# INLINE uncons #-}

unsnoc :: OK(a) => V a -> Maybe (V a, a)
unsnoc v = (,) (unsafeInit v) <$> v !? (length v - 1)
{-# INLINE unsnoc #-}

empty :: OK(a) => V a
empty = create (M.unsafeNew 0)

singleton :: OK(a) => a -> V a
singleton = replicate 1
{-# INLINE singleton #-}

replicate :: OK(a) => Int -> a -> V a
replicate n = generate n . const
{-# INLINE replicate #-}

generate :: OK(a) => Int -> (Int -> a) -> V a
generate n = unstream . S.generate n
{-# INLINE generate #-}

iterateN :: OK(a) => Int -> (a -> a) -> a -> V a
iterateN n f = unfoldrExactN n (\x -> (x, f x))
{-# INLINE iterateN #-}

unfoldr :: OK(a) => (b -> Maybe (a, b)) -> b -> V a
unfoldr f = unstream . S.unfoldr f
{-# INLINE unfoldr #-}

unfoldrN :: OK(a) => Int -> (b -> Maybe (a, b)) -> b -> V a
unfoldrN n f = unstream . S.take n . S.unfoldr f
{-# INLINE unfoldrN #-}

unfoldrExactN :: OK(a) => Int -> (b -> (a, b)) -> b -> V a
unfoldrExactN n f = unfoldrN n (Just . f)
{-# INLINE unfoldrExactN #-}

-- | Each element is computed from those before it, or from those after it.
constructN, constructrN :: OK(a) => Int -> (V a -> a) -> V a
constructN n f = create $ M.new n >>= \v ->
  v <$ upTo n (\i -> unsafeFreeze (M.unsafeTake i v) >>= M.unsafeWrite v i . f)
constructrN n f = create $ M.new n >>= \v ->
  v <$ upTo n (\i -> unsafeFreeze (M.unsafeDrop (n - i) v) >>= M.unsafeWrite v (n - i - 1) . f)

enumFromN :: (OK(a), Num a) => a -> Int -> V a
enumFromN x = enumFromStepN x 1
{-# INLINE enumFromN #-}

enumFromStepN :: (OK(a), Num a) => a -> a -> Int -> V a
enumFromStepN first !step n = unfoldrExactN n (\ !x -> (x, x + step)) first
{-# INLINE enumFromStepN #-}

enumFromTo :: (OK(a), Enum a) => a -> a -> V a
enumFromTo from = unstream . S.enumFromTo from
{-# INLINE enumFromTo #-}

enumFromThenTo :: (OK(a), Enum a) => a -> a -> a -> V a
enumFromThenTo from next to = fromList [from, next .. to]
{-# INLINE enumFromThenTo #-}

cons :: OK(a) => a -> V a -> V a
cons x v = singleton x ++ v
{-# INLINE cons #-}

snoc :: OK(a) => V a -> a -> V a
snoc v x = v ++ singleton x
{-# INLINE snoc #-}

(++) :: OK(a) => V a -> V a -> V a
a ++ b = unstream (S.append (stream a) (stream b))
{-# INLINE (++) #-}

concat :: OK(a) => [V a] -> V a
concat parts = create $ do
  whole <- M.unsafeNew (List.sum (List.map length parts))
  whole <$ Monad.foldM (\i v -> (i + length v) <$ unsafeCopy (M.unsafeSlice i (length v) whole) v) 0 parts

toList :: OK(a) => V a -> [a]
toList v = build (\link nil -> foldr link nil v)
{-# INLINE toList #-}

fromList :: OK(a) => [a] -> V a
fromList = unstream . S.fromList
{-# INLINE fromList #-}

fromListN :: OK(a) => Int -> [a] -> V a
fromListN n = unstream . S.take n . S.fromList
{-# INLINE fromListN #-}

replicateM :: (Monad m, OK(a)) => Int -> m a -> m (V a)
replicateM n = generateM n . const
{-# INLINE replicateM #-}

generateM :: (Monad m, OK(a)) => Int -> (Int -> m a) -> m (V a)
generateM n f = collect (fmap Just . f) (S.generate n id)
{-# INLINE generateM #-}

iterateNM :: (Monad m, OK(a)) => Int -> (a -> m a) -> a -> m (V a)
iterateNM n f first
  | n <= 0 = return empty
  | otherwise = cons first <$> unfoldrExactNM (n - 1) (fmap (\x -> (x, x)) . f) first
{-# INLINE iterateNM #-}

unfoldrM :: (Monad m, OK(a)) => (b -> m (Maybe (a, b))) -> b -> m (V a)
unfoldrM = unfoldrNM maxBound
{-# INLINE unfoldrM #-}

unfoldrNM :: (Monad m, OK(a)) => Int -> (b -> m (Maybe (a, b))) -> b -> m (V a)
unfoldrNM limit f = go 0 []
  where
    go !n made seed
      | n >= limit = return (fromReversed made)
      | otherwise = f seed >>= maybe (return (fromReversed made)) (\(x, next) -> go (n + 1) (x : made) next)
{-# INLINE unfoldrNM #-}

unfoldrExactNM :: (Monad m, OK(a)) => Int -> (b -> m (a, b)) -> b -> m (V a)
unfoldrExactNM n f = unfoldrNM n (fmap Just . f)
{-# INLINE unfoldrExactNM #-}

-- | The results of an action on each element. They wait in a list, since a monad may resume twice.
collect :: (Monad m, OK(b)) => (a -> m (Maybe b)) -> S.Stream a -> m (V b)
collect f = fmap fromReversed . S.foldM (`seq` ()) (\made x -> maybe made (: made) <$> f x) []
{-# INLINE collect #-}

fromReversed :: OK(a) => [a] -> V a
fromReversed made = create $ do
  v <- M.unsafeNew (List.length made)
  v <$ Monad.foldM (\i x -> (i - 1) <$ M.unsafeWrite v i x) (M.length v - 1) made

create :: OK(a) => (forall s. ST s (MV s a)) -> V a
create make = runST (make >>= unsafeFreeze)
{-# INLINE create #-}

createT :: (Traversable f, OK(a)) => (forall s. ST s (f (MV s a))) -> f (V a)
createT make = runST (make >>= traverse unsafeFreeze)
{-# INLINE createT #-}

modify :: OK(a) => (forall s. MV s a -> ST s ()) -> V a -> V a
modify change v = create (thaw v >>= \copied -> copied <$ change copied)
{-# INLINE modify #-}

freeze, unsafeFreeze :: (PrimMonad m, OK(a)) => MV (PrimState m) a -> m (V a)
freeze v = M.clone v >>= unsafeFreeze
unsafeFreeze = stToPrim . G.basicUnsafeFreeze
{-# INLINE unsafeFreeze #-}

thaw, unsafeThaw :: (PrimMonad m, OK(a)) => V a -> m (MV (PrimState m) a)
thaw v = M.unsafeNew (length v) >>= \copied -> copied <$ unsafeCopy copied v
unsafeThaw = stToPrim . G.basicUnsafeThaw
{-# INLINE unsafeThaw #-}

copy, unsafeCopy :: (PrimMonad m, OK(a)) => MV (PrimState m) a -> V a -> m ()
copy to from = require (M.length to == length from) "length mismatch" (unsafeCopy to from)
unsafeCopy to = stToPrim . G.basicUnsafeCopy to
{-# INLINE unsafeCopy #-}

-- | Combines each value into the element at its index.
accumulating :: OK(a) => (a -> b -> a) -> V a -> S.Stream (Int, b) -> V a
accumulating f v changes = modify (\to -> S.foldM id (\() (i, y) -> M.modify to (`f` y) i) () changes) v
{-# INLINE accumulating #-}

(//), unsafeUpd :: OK(a) => V a -> [(Int, a)] -> V a
(//) = accum (const id)
unsafeUpd = (//)
{-# INLINE (//) #-}
{-# INLINE unsafeUpd #-}

update, unsafeUpdate :: (OK(a), TUPLE((Int, a))) => V a -> V (Int, a) -> V a
update = accumulate (const id)
unsafeUpdate = update
{-# INLINE update #-}
{-# INLINE unsafeUpdate #-}

update_, unsafeUpdate_ :: (OK(a), OK(Int)) => V a -> V Int -> V a -> V a
update_ = accumulate_ (const id)
unsafeUpdate_ = update_
{-# INLINE update_ #-}
{-# INLINE unsafeUpdate_ #-}

accum, unsafeAccum :: OK(a) => (a -> b -> a) -> V a -> [(Int, b)] -> V a
accum f v = accumulating f v . S.fromList
unsafeAccum = accum
{-# INLINE accum #-}
{-# INLINE unsafeAccum #-}

accumulate, unsafeAccumulate :: (OK(a), ELEMENT(b), TUPLE((Int, b))) => (a -> b -> a) -> V a -> V (Int, b) -> V a
accumulate f v = accumulating f v . stream
unsafeAccumulate = accumulate
{-# INLINE accumulate #-}
{-# INLINE unsafeAccumulate #-}

accumulate_, unsafeAccumulate_ ::
  (OK(a), OK(Int), OK(b)) => (a -> b -> a) -> V a -> V Int -> V b -> V a
accumulate_ f v indices = accumulating f v . S.zipWith (,) (stream indices) . stream
unsafeAccumulate_ = accumulate_
{-# INLINE accumulate_ #-}
{-# INLINE unsafeAccumulate_ #-}

backpermute, unsafeBackpermute :: (OK(a), OK(Int)) => V a -> V Int -> V a
backpermute !v = mapMaybe (indexM v)
unsafeBackpermute !v = mapMaybe (unsafeIndexM v)
{-# INLINE backpermute #-}
{-# INLINE unsafeBackpermute #-}
