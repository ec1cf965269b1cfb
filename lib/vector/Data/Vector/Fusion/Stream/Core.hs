-- | Stream fusion (Coutts, Leshchinskiy and Stewart, 2007): the operations that look inside a stream.
--
-- No step function is recursive, so a pipeline inlines into the one loop of the fold at its end.
module Data.Vector.Fusion.Stream.Core
  ( Step (..), Stream (..), trans, unfoldrM, generateM, map, mapMaybeM, transduceM, take, zipWithM, (++), flatten
  , foldlM, foldlM', foldrLazily, withFirst
  ) where

import Prelude hiding (map, take, (++))

infixr 5 ++

data Step s a = Yield a s | Skip s | Done
  deriving (Functor)

-- | A step function, and its first state.
data Stream m a = forall s. Stream (s -> m (Step s a)) s

instance Monad m => Functor (Stream m) where
  fmap = map
  {-# INLINE fmap #-}

-- | Moves to another monad.
trans :: (Monad m, Monad n) => (forall z. m z -> n z) -> Stream m a -> Stream n a
trans convert (Stream next start) = Stream (\s -> convert (next s)) start
{-# INLINE trans #-}

unfoldrM :: Monad m => (s -> m (Maybe (a, s))) -> s -> Stream m a
unfoldrM f = Stream step
  where
    step s = f s >>= \found -> case found of
      Just (x, s') -> return (Yield x s')
      Nothing -> return Done
    {-# INLINE step #-}
{-# INLINE unfoldrM #-}

generateM :: Monad m => Int -> (Int -> m a) -> Stream m a
generateM !n f = Stream step 0
  where
    step i = if i < n then f i >>= \x -> return (Yield x (i + 1)) else return Done
    {-# INLINE step #-}
{-# INLINE generateM #-}

-- | Takes a step of a stream, and goes on with its element or its next state, unless it is done.
stepping :: Monad m => m (Step s a) -> (a -> s -> m (Step t b)) -> (s -> m (Step t b)) -> m (Step t b)
stepping next yield skip = next >>= \found -> case found of
  Yield x s -> yield x s
  Skip s -> skip s
  Done -> return Done
{-# INLINE stepping #-}

map :: Monad m => (a -> b) -> Stream m a -> Stream m b
map f (Stream next start) = Stream step start
  where
    step s = stepping (next s) (\x s' -> return (Yield (f x) s')) (return . Skip)
    {-# INLINE step #-}
{-# INLINE map #-}

mapMaybeM :: Monad m => (a -> m (Maybe b)) -> Stream m a -> Stream m b
mapMaybeM f (Stream next start) = Stream step start
  where
    step s = stepping (next s) (\x s' -> f x >>= maybe (return (Skip s')) (\y -> return (Yield y s'))) (return . Skip)
    {-# INLINE step #-}
{-# INLINE mapMaybeM #-}

-- | Steps along with a state of its own: for each element it may yield, skip or stop.
transduceM :: Monad m => (t -> a -> m (Step t b)) -> t -> Stream m a -> Stream m b
transduceM f first (Stream next start) = Stream step (first, start)
  where
    step (t, s) = stepping (next s)
      (\x s' -> stepping (f t x) (\y t' -> return (Yield y (t', s'))) (\t' -> return (Skip (t', s'))))
      (\s' -> return (Skip (t, s')))
    {-# INLINE step #-}
{-# INLINE transduceM #-}

take :: Monad m => Int -> Stream m a -> Stream m a
take !n (Stream next start) = Stream step (0, start)
  where
    step (i, s)
      | i < n = stepping (next s) (\x s' -> return (Yield x (i + 1, s'))) (\s' -> return (Skip (i, s')))
      | otherwise = return Done
    {-# INLINE step #-}
{-# INLINE take #-}

-- | An inner loop waits for the second stream, so no element is kept in the state. The loop vanishes
-- if that stream never skips.
zipWithM :: Monad m => (a -> b -> m c) -> Stream m a -> Stream m b -> Stream m c
zipWithM f (Stream left s0) (Stream right t0) = Stream step (s0, t0)
  where
    step (s, t) = stepping (left s) (\x s' -> seek x s' t) (\s' -> return (Skip (s', t)))
    {-# INLINE step #-}
    seek x s = go
      where
        go t = stepping (right t) (\y t' -> f x y >>= \z -> return (Yield z (s, t'))) go
    {-# INLINE seek #-}
{-# INLINE zipWithM #-}

(++) :: Monad m => Stream m a -> Stream m a -> Stream m a
Stream left s0 ++ Stream right t0 = Stream step (Left s0)
  where
    step (Left s) = left s >>= \found -> case found of
      Yield x s' -> return (Yield x (Left s'))
      Skip s' -> return (Skip (Left s'))
      Done -> return (Skip (Right t0))
    step (Right t) = stepping (right t) (\x t' -> return (Yield x (Right t'))) (return . Skip . Right)
    {-# INLINE step #-}
{-# INLINE (++) #-}

-- | For each element, the stream of a step function from the state that the element gives.
flatten :: Monad m => (a -> m t) -> (t -> m (Step t b)) -> Stream m a -> Stream m b
flatten open inner (Stream next start) = Stream step (Left start)
  where
    step (Left s) = stepping (next s) (\x s' -> open x >>= \ !t -> return (Skip (Right (t, s')))) (return . Skip . Left)
    step (Right (t, s)) = inner t >>= \found -> case found of
      Yield x t' -> return (Yield x (Right (t', s)))
      Skip t' -> return (Skip (Right (t', s)))
      Done -> return (Skip (Left s))
    {-# INLINE step #-}
{-# INLINE flatten #-}

foldlM, foldlM' :: Monad m => (b -> a -> m b) -> b -> Stream m a -> m b
foldlM f first (Stream next start) = go first start
  where
    go z s = next s >>= \found -> case found of
      Yield x s' -> f z x >>= \z' -> go z' s'
      Skip s' -> go z s'
      Done -> return z
foldlM' f first (Stream next start) = go first start
  where
    go !z s = next s >>= \found -> case found of
      Yield x s' -> f z x >>= \z' -> go z' s'
      Skip s' -> go z s'
      Done -> return z
{-# INLINE foldlM #-}
{-# INLINE foldlM' #-}

-- | The function gets the action for the rest, and so may stop early.
foldrLazily :: Monad m => (a -> m b -> m b) -> m b -> Stream m a -> m b
foldrLazily f end (Stream next start) = go start
  where
    go s = next s >>= \found -> case found of
      Yield x s' -> f x (go s')
      Skip s' -> go s'
      Done -> end
{-# INLINE foldrLazily #-}

-- | Goes on with the first element and the others. There must be one.
withFirst :: Monad m => (a -> Stream m a -> m b) -> Stream m a -> m b
withFirst continue (Stream next start) = go start
  where
    go s = next s >>= \found -> case found of
      Yield x s' -> continue x (Stream next s')
      Skip s' -> go s'
      Done -> errorWithoutStackTrace "Data.Vector: empty vector"
{-# INLINE withFirst #-}
