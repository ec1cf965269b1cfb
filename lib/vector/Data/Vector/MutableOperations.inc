-- The operations on mutable vectors. V is the type of vectors, and OK(a) what their elements need.

length :: OK(a) => V s a -> Int
length = M.basicLength
{-# INLINE length #-}

null :: OK(a) => V s a -> Bool
null v = length v == 0
{-# INLINE null #-}

slice, unsafeSlice :: OK(a) => Int -> Int -> V s a -> V s a
slice i n v = inSlice i n (length v) (unsafeSlice i n v)
unsafeSlice = M.basicUnsafeSlice
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

take, drop, unsafeTake, unsafeDrop :: OK(a) => Int -> V s a -> V s a
take n v = unsafeTake (max 0 (min n (length v))) v
drop n v = unsafeDrop (max 0 (min n (length v))) v
unsafeTake = unsafeSlice 0
unsafeDrop n v = unsafeSlice n (length v - n) v
{-# INLINE take #-}
{-# INLINE drop #-}
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

init, tail, unsafeInit, unsafeTail :: OK(a) => V s a -> V s a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail = unsafeDrop 1
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}

splitAt :: OK(a) => Int -> V s a -> (V s a, V s a)
splitAt n v = (take n v, drop n v)
{-# INLINE splitAt #-}

overlaps :: OK(a) => V s a -> V s a -> Bool
overlaps = M.basicOverlaps
{-# INLINE overlaps #-}

new, unsafeNew :: (PrimMonad m, OK(a)) => Int -> m (V (PrimState m) a)
new n = require (n >= 0) "negative length" (stToPrim (M.basicUnsafeNew n >>= \v -> v <$ M.basicInitialize v))
unsafeNew = stToPrim . M.basicUnsafeNew
{-# INLINE unsafeNew #-}

replicate :: (PrimMonad m, OK(a)) => Int -> a -> m (V (PrimState m) a)
replicate n = stToPrim . M.basicUnsafeReplicate (max 0 n)
{-# INLINE replicate #-}

replicateM :: (PrimMonad m, OK(a)) => Int -> m a -> m (V (PrimState m) a)
replicateM n = generateM n . const
{-# INLINE replicateM #-}

generate :: (PrimMonad m, OK(a)) => Int -> (Int -> a) -> m (V (PrimState m) a)
generate n f = generateM n (return . f)
{-# INLINE generate #-}

generateM :: (PrimMonad m, OK(a)) => Int -> (Int -> m a) -> m (V (PrimState m) a)
generateM n f = unsafeNew (max 0 n) >>= \v -> v <$ M.upTo n (\i -> f i >>= unsafeWrite v i)
{-# INLINE generateM #-}

clone :: (PrimMonad m, OK(a)) => V (PrimState m) a -> m (V (PrimState m) a)
clone v = unsafeGrow v 0

grow, unsafeGrow :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> m (V (PrimState m) a)
grow v more = require (more >= 0) "negative length" $ do
  grown <- unsafeGrow v more
  grown <$ stToPrim (M.basicInitialize (unsafeDrop (length v) grown))
unsafeGrow v = stToPrim . M.basicUnsafeGrow v
{-# INLINE unsafeGrow #-}

clear :: (PrimMonad m, OK(a)) => V (PrimState m) a -> m ()
clear = stToPrim . M.basicClear
{-# INLINE clear #-}

read, unsafeRead :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> m a
read v i = stToPrim (checked v i >> M.basicUnsafeRead v i)
unsafeRead v = stToPrim . M.basicUnsafeRead v
{-# INLINE read #-}
{-# INLINE unsafeRead #-}

readMaybe :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> m (Maybe a)
readMaybe v i = if i >= 0 && i < length v then Just <$> unsafeRead v i else return Nothing
{-# INLINE readMaybe #-}

write, unsafeWrite :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> a -> m ()
write v i x = stToPrim (checked v i >> M.basicUnsafeWrite v i x)
unsafeWrite v i = stToPrim . M.basicUnsafeWrite v i
{-# INLINE write #-}
{-# INLINE unsafeWrite #-}

-- | Fails when it runs, if the index is out of range.
checked :: OK(a) => V s a -> Int -> ST s ()
checked v i = return () >>= \() -> inRange i (length v) (return ())
{-# INLINE checked #-}

modify, unsafeModify :: (PrimMonad m, OK(a)) => V (PrimState m) a -> (a -> a) -> Int -> m ()
modify v f i = stToPrim (read v i >>= unsafeWrite v i . f)
unsafeModify v f i = stToPrim (unsafeRead v i >>= unsafeWrite v i . f)
{-# INLINE modify #-}
{-# INLINE unsafeModify #-}

modifyM, unsafeModifyM :: (PrimMonad m, OK(a)) => V (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM v f i = read v i >>= f >>= unsafeWrite v i
unsafeModifyM v f i = unsafeRead v i >>= f >>= unsafeWrite v i
{-# INLINE modifyM #-}
{-# INLINE unsafeModifyM #-}

swap, unsafeSwap :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> Int -> m ()
swap v i j = stToPrim (checked v i >> checked v j >> unsafeSwap v i j)
unsafeSwap v i j = stToPrim (unsafeRead v i >>= unsafeExchange v j >>= unsafeWrite v i)
{-# INLINE swap #-}
{-# INLINE unsafeSwap #-}

exchange, unsafeExchange :: (PrimMonad m, OK(a)) => V (PrimState m) a -> Int -> a -> m a
exchange v i x = stToPrim (read v i <* unsafeWrite v i x)
unsafeExchange v i x = stToPrim (unsafeRead v i <* unsafeWrite v i x)
{-# INLINE exchange #-}
{-# INLINE unsafeExchange #-}

set :: (PrimMonad m, OK(a)) => V (PrimState m) a -> a -> m ()
set v = stToPrim . M.basicSet v
{-# INLINE set #-}

-- | The target comes first. Only in a move may the two overlap.
copy, move, unsafeCopy, unsafeMove ::
  (PrimMonad m, OK(a)) => V (PrimState m) a -> V (PrimState m) a -> m ()
copy to from = require (not (overlaps to from)) "overlapping vectors" (move to from)
move to from = require (length to == length from) "length mismatch" (unsafeMove to from)
unsafeCopy to = stToPrim . M.basicUnsafeCopy to
unsafeMove to = stToPrim . M.basicUnsafeMove to
{-# INLINE unsafeCopy #-}
{-# INLINE unsafeMove #-}

reverse :: (PrimMonad m, OK(a)) => V (PrimState m) a -> m ()
reverse = stToPrim . M.reverseInPlace
{-# INLINE reverse #-}

-- | Steps to the next or the previous permutation in lexicographic order, unless there is none.
nextPermutation, prevPermutation :: (PrimMonad m, Ord a, OK(a)) => V (PrimState m) a -> m Bool
nextPermutation = nextPermutationBy compare
prevPermutation = prevPermutationBy compare

nextPermutationBy, prevPermutationBy :: (PrimMonad m, OK(a)) => (a -> a -> Ordering) -> V (PrimState m) a -> m Bool
prevPermutationBy = nextPermutationBy . flip
nextPermutationBy order v = stToPrim (ascent (length v - 2))
  where
    ascent i
      | i < 0 = return False
      | otherwise = do
          x <- unsafeRead v i
          y <- unsafeRead v (i + 1)
          if order x y == LT then raise i x (length v - 1) else ascent (i - 1)
    raise i x j = do
      y <- unsafeRead v j
      if order x y == LT then True <$ (unsafeSwap v i j >> reverse (unsafeDrop (i + 1) v)) else raise i x (j - 1)

mapM_ :: (PrimMonad m, OK(a)) => (a -> m b) -> V (PrimState m) a -> m ()
mapM_ = imapM_ . const
{-# INLINE mapM_ #-}

imapM_ :: (PrimMonad m, OK(a)) => (Int -> a -> m b) -> V (PrimState m) a -> m ()
imapM_ f v = M.upTo (length v) (\i -> unsafeRead v i >>= f i)
{-# INLINE imapM_ #-}

forM_ :: (PrimMonad m, OK(a)) => V (PrimState m) a -> (a -> m b) -> m ()
forM_ = flip mapM_
{-# INLINE forM_ #-}

iforM_ :: (PrimMonad m, OK(a)) => V (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_
{-# INLINE iforM_ #-}

ifoldM, ifoldM' ::
  (PrimMonad m, OK(a)) => (b -> Int -> a -> m b) -> b -> V (PrimState m) a -> m b
ifoldM f start v = go start 0
  where
    go z !i = if i < length v then unsafeRead v i >>= f z i >>= \next -> go next (i + 1) else return z
ifoldM' f !start = ifoldM (\z i x -> f z i x >>= (return $!)) start
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

ifoldrM, ifoldrM' ::
  (PrimMonad m, OK(a)) => (Int -> a -> b -> m b) -> b -> V (PrimState m) a -> m b
ifoldrM f start v = go start (length v - 1)
  where
    go z !i = if i >= 0 then unsafeRead v i >>= \x -> f i x z >>= \next -> go next (i - 1) else return z
ifoldrM' f !start = ifoldrM (\i x z -> f i x z >>= (return $!)) start
{-# INLINE ifoldrM #-}
{-# INLINE ifoldrM' #-}

foldM, foldM' ::
  (PrimMonad m, OK(a)) => (b -> a -> m b) -> b -> V (PrimState m) a -> m b
foldM f = ifoldM (\z _ -> f z)
foldM' f = ifoldM' (\z _ -> f z)
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldrM, foldrM' ::
  (PrimMonad m, OK(a)) => (a -> b -> m b) -> b -> V (PrimState m) a -> m b
foldrM = ifoldrM . const
foldrM' = ifoldrM' . const
{-# INLINE foldrM #-}
{-# INLINE foldrM' #-}

ifoldl, ifoldl' ::
  (PrimMonad m, OK(a)) => (b -> Int -> a -> b) -> b -> V (PrimState m) a -> m b
ifoldl f = ifoldM (\z i -> return . f z i)
ifoldl' f = ifoldM' (\z i -> return . f z i)
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' ::
  (PrimMonad m, OK(a)) => (Int -> a -> b -> b) -> b -> V (PrimState m) a -> m b
ifoldr f = ifoldrM (\i x -> return . f i x)
ifoldr' f = ifoldrM' (\i x -> return . f i x)
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

foldl, foldl' ::
  (PrimMonad m, OK(a)) => (b -> a -> b) -> b -> V (PrimState m) a -> m b
foldl f = ifoldl (\z _ -> f z)
foldl' f = ifoldl' (\z _ -> f z)
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' ::
  (PrimMonad m, OK(a)) => (a -> b -> b) -> b -> V (PrimState m) a -> m b
foldr = ifoldr . const
foldr' = ifoldr' . const
{-# INLINE foldr #-}
{-# INLINE foldr' #-}
