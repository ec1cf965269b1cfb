-- Making vectors, and taking them apart. V is the type of vectors, MV that of the mutable ones, and
-- OK(a) what their elements need.

infixl 9 !, !?
infixr 5 ++

length :: OK(a) => V a -> Int
length = G.basicLength
{-# INLINE [1] length #-}

null :: OK(a) => V a -> Bool
null v = length v == 0
{-# INLINE [1] null #-}

-- A vector that is only measured or sampled is never built.
{-# RULES
"length/unstream" forall s. length (unstream s) = B.length s
"null/unstream" forall s. null (unstream s) = B.null s
"head/unstream" forall s. head (unstream s) = B.head s
"last/unstream" forall s. last (unstream s) = B.last s
"take/unstream" forall n s. take n (unstream s) = unstream (B.take n s)
  #-}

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
{-# INLINE [1] head #-}
{-# INLINE [1] last #-}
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
{-# INLINE [1] take #-}
{-# INLINE drop #-}
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

init, tail, unsafeInit, unsafeTail, force, reverse :: OK(a) => V a -> V a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail = unsafeDrop 1
force v = create (thaw v)
reverse = unstream . streamR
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
singleton = unstream . B.singleton
{-# INLINE singleton #-}

replicate :: OK(a) => Int -> a -> V a
replicate n = unstream . B.replicate n
{-# INLINE replicate #-}

generate :: OK(a) => Int -> (Int -> a) -> V a
generate n = unstream . B.generate n
{-# INLINE generate #-}

iterateN :: OK(a) => Int -> (a -> a) -> a -> V a
iterateN n f = unstream . B.iterateN n f
{-# INLINE iterateN #-}

unfoldr :: OK(a) => (b -> Maybe (a, b)) -> b -> V a
unfoldr f = unstream . B.unfoldr f
{-# INLINE unfoldr #-}

unfoldrN :: OK(a) => Int -> (b -> Maybe (a, b)) -> b -> V a
unfoldrN n f = unstream . B.unfoldrN n f
{-# INLINE unfoldrN #-}

unfoldrExactN :: OK(a) => Int -> (b -> (a, b)) -> b -> V a
unfoldrExactN n f = unstream . B.unfoldrExactN n f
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
enumFromStepN first step = unstream . B.enumFromStepN first step
{-# INLINE enumFromStepN #-}

enumFromTo :: (OK(a), Enum a) => a -> a -> V a
enumFromTo from = unstream . B.enumFromTo from
{-# INLINE enumFromTo #-}

enumFromThenTo :: (OK(a), Enum a) => a -> a -> a -> V a
enumFromThenTo from next to = fromList [from, next .. to]
{-# INLINE enumFromThenTo #-}

cons :: OK(a) => a -> V a -> V a
cons x = unstream . B.cons x . stream
{-# INLINE cons #-}

snoc :: OK(a) => V a -> a -> V a
snoc v = unstream . B.snoc (stream v)
{-# INLINE snoc #-}

(++) :: OK(a) => V a -> V a -> V a
a ++ b = unstream (stream a B.++ stream b)
{-# INLINE (++) #-}

concat :: OK(a) => [V a] -> V a
concat parts = create $ do
  whole <- M.unsafeNew (List.sum (List.map length parts))
  whole <$ Monad.foldM (\i v -> (i + length v) <$ unsafeCopy (M.unsafeSlice i (length v) whole) v) 0 parts

toList :: OK(a) => V a -> [a]
toList = B.toList . stream
{-# INLINE toList #-}

-- | This and 'fromListN' fuse with the list, not with what consumes the vector.
fromList :: OK(a) => [a] -> V a
fromList list = new (New.create (beginFilling >>= List.foldr (\x later !v -> push v x >>= later) (\v -> return $! filled v) list))
{-# INLINE fromList #-}

-- | At most so many elements.
fromListN :: OK(a) => Int -> [a] -> V a
fromListN n list = new (New.create (M.unsafeNew (max 0 n) >>= \v ->
  let write x later !i = M.unsafeWrite v i x >> if i + 1 < n then later (i + 1) else return v
  in if n <= 0 then return v else List.foldr write (\ !i -> return $! M.unsafeTake i v) list 0))
{-# INLINE fromListN #-}

replicateM :: (Monad m, OK(a)) => Int -> m a -> m (V a)
replicateM n = generateM n . const
{-# INLINE replicateM #-}

generateM :: (Monad m, OK(a)) => Int -> (Int -> m a) -> m (V a)
generateM n = collectUpTo n . S.generateM n
{-# INLINE generateM #-}

iterateNM :: (Monad m, OK(a)) => Int -> (a -> m a) -> a -> m (V a)
iterateNM n f = collectUpTo n . S.iterateNM n f
{-# INLINE iterateNM #-}

unfoldrM :: (Monad m, OK(a)) => (b -> m (Maybe (a, b))) -> b -> m (V a)
unfoldrM f seed = unstreamM (fromStream (S.unfoldrM f seed) Unknown)
{-# INLINE unfoldrM #-}

unfoldrNM :: (Monad m, OK(a)) => Int -> (b -> m (Maybe (a, b))) -> b -> m (V a)
unfoldrNM n f = collectUpTo n . S.unfoldrNM n f
{-# INLINE unfoldrNM #-}

unfoldrExactNM :: (Monad m, OK(a)) => Int -> (b -> m (a, b)) -> b -> m (V a)
unfoldrExactNM n f = collectUpTo n . S.unfoldrExactNM n f
{-# INLINE unfoldrExactNM #-}

collectUpTo :: (Monad m, OK(a)) => Int -> S.Stream m a -> m (V a)
collectUpTo n s = unstreamM (fromStream s (Max (max 0 n)))
{-# INLINE collectUpTo #-}

create :: OK(a) => (forall s. ST s (MV s a)) -> V a
create make = new (New.create make)
{-# INLINE create #-}

createT :: (Traversable f, OK(a)) => (forall s. ST s (f (MV s a))) -> f (V a)
createT make = runST (make >>= traverse unsafeFreeze)
{-# INLINE createT #-}

modify :: OK(a) => (forall s. MV s a -> ST s ()) -> V a -> V a
modify change v = new (New.modify change (clone v))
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

(//), unsafeUpd :: OK(a) => V a -> [(Int, a)] -> V a
v // changes = modify (\to -> Monad.forM_ changes (\(i, x) -> M.write to i x)) v
unsafeUpd v changes = modify (\to -> Monad.forM_ changes (\(i, x) -> M.unsafeWrite to i x)) v
{-# INLINE (//) #-}
{-# INLINE unsafeUpd #-}

update_, unsafeUpdate_ :: (OK(a), OK(Int)) => V a -> V Int -> V a -> V a
update_ v indices xs = modify (`M.update` B.zip (stream indices) (stream xs)) v
unsafeUpdate_ v indices xs = modify (`M.unsafeUpdate` B.zip (stream indices) (stream xs)) v
{-# INLINE update_ #-}
{-# INLINE unsafeUpdate_ #-}

-- | Combines each value into the element at its index.
accum, unsafeAccum :: OK(a) => (a -> b -> a) -> V a -> [(Int, b)] -> V a
accum f v changes = modify (\to -> Monad.forM_ changes (\(i, y) -> M.modify to (`f` y) i)) v
unsafeAccum f v changes = modify (\to -> Monad.forM_ changes (\(i, y) -> M.unsafeModify to (`f` y) i)) v
{-# INLINE accum #-}
{-# INLINE unsafeAccum #-}

accumulate_, unsafeAccumulate_ :: (OK(a), OK(Int), OK(b)) => (a -> b -> a) -> V a -> V Int -> V b -> V a
accumulate_ f v indices ys = modify (\to -> M.accum f to (B.zip (stream indices) (stream ys))) v
unsafeAccumulate_ f v indices ys = modify (\to -> M.unsafeAccum f to (B.zip (stream indices) (stream ys))) v
{-# INLINE accumulate_ #-}
{-# INLINE unsafeAccumulate_ #-}

backpermute, unsafeBackpermute :: (OK(a), OK(Int)) => V a -> V Int -> V a
backpermute !v = unstream . B.unbox . B.map (indexM v) . stream
unsafeBackpermute !v = unstream . B.unbox . B.map (unsafeIndexM v) . stream
{-# INLINE backpermute #-}
{-# INLINE unsafeBackpermute #-}
