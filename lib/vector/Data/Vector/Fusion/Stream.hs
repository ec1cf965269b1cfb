{-# LANGUAGE BangPatterns, ScopedTypeVariables, ExistentialQuantification #-}

-- | Stream fusion (Coutts, Leshchinskiy and Stewart, 2007).
--
-- An operation on vectors is 'unstream' after an operation on streams after 'stream'. Where two meet,
-- a rule removes the vector between them, and since no step function is recursive, what is left
-- inlines into one loop.
module Data.Vector.Fusion.Stream where

import Control.Monad.ST (runST)
import Data.Vector.Generic.Base
import qualified Data.Vector.Generic.Mutable.Base as M
import Prelude hiding (enumFromTo, foldr, map, take, zipWith)

data Step s a = Yield a s | Skip s | Done

-- | A step function, its first state, and a bound on the length where one is known.
data Stream a = forall s. Stream (s -> Step s a) s (Maybe Int)

stream :: Vector v a => v a -> Stream a
stream !v = Stream next 0 (Just (basicLength v))
  where
    next i
      | i < basicLength v, Box x <- basicUnsafeIndexM v i = Yield x (i + 1)
      | otherwise = Done
    {-# INLINE next #-}
{-# INLINE [1] stream #-}

unstream :: Vector v a => Stream a -> v a
unstream (Stream next start bound) = runST $ do
  let finish v n = basicUnsafeFreeze (M.basicUnsafeSlice 0 n v)
      room v n = case bound of
        Nothing | n == M.basicLength v -> M.basicUnsafeGrow v n
        _ -> return v
      go !v !n s = case next s of
        Yield x s' -> room v n >>= \v' -> M.basicUnsafeWrite v' n x >> go v' (n + 1) s'
        Skip s' -> go v n s'
        Done -> finish v n
  v <- M.basicUnsafeNew (maybe 8 (max 0) bound)
  go v 0 start
{-# INLINE [1] unstream #-}

{-# RULES "stream/unstream" forall s. stream (unstream s) = s #-}

-- | The elements from the last to the first.
backwards :: Vector v a => v a -> Stream a
backwards !v = Stream next (basicLength v) (Just (basicLength v))
  where
    next i
      | i > 0, Box x <- basicUnsafeIndexM v (i - 1) = Yield x (i - 1)
      | otherwise = Done
    {-# INLINE next #-}
{-# INLINE backwards #-}

unfoldr :: (s -> Maybe (a, s)) -> s -> Stream a
unfoldr f start = Stream (maybe Done (uncurry' Yield) . f) start Nothing
  where
    uncurry' g (x, s) = g x s
{-# INLINE unfoldr #-}

generate :: Int -> (Int -> a) -> Stream a
generate !n f = Stream (\i -> if i < n then Yield (f i) (i + 1) else Done) 0 (Just n)
{-# INLINE generate #-}

fromList :: [a] -> Stream a
fromList list = Stream (\rest -> case rest of x : xs -> Yield x xs; [] -> Done) list Nothing
{-# INLINE fromList #-}

take :: Int -> Stream a -> Stream a
take !n (Stream next start bound) = Stream step (0, start) (Just (maybe n (min n) bound))
  where
    step (i, s)
      | i >= n = Done
      | otherwise = case next s of
          Yield x s' -> Yield x (i + 1, s')
          Skip s' -> Skip (i, s')
          Done -> Done
    {-# INLINE step #-}
{-# INLINE take #-}

-- | Steps along with a state of its own: for each element it may yield, skip or stop.
transduce :: (t -> a -> Step t b) -> t -> Stream a -> Stream b
transduce f first (Stream next start bound) = Stream step (first, start) bound
  where
    step (t, s) = case next s of
      Yield x s' -> case f t x of
        Yield y t' -> Yield y (t', s')
        Skip t' -> Skip (t', s')
        Done -> Done
      Skip s' -> Skip (t, s')
      Done -> Done
    {-# INLINE step #-}
{-# INLINE transduce #-}

mapMaybe :: (a -> Maybe b) -> Stream a -> Stream b
mapMaybe f (Stream next start bound) = Stream step start bound
  where
    step s = case next s of
      Yield x s' -> maybe (Skip s') (`Yield` s') (f x)
      Skip s' -> Skip s'
      Done -> Done
    {-# INLINE step #-}
{-# INLINE mapMaybe #-}

map :: (a -> b) -> Stream a -> Stream b
map f = mapMaybe (Just . f)
{-# INLINE map #-}

indexed :: Stream a -> Stream (Int, a)
indexed = transduce (\ !i x -> Yield (i, x) (i + 1)) 0
{-# INLINE indexed #-}

zipWith :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
zipWith f (Stream left s0 m) (Stream right t0 n) = Stream step (s0, t0, Nothing) bound
  where
    bound = maybe n (\size -> Just (maybe size (min size) n)) m
    step (s, t, Nothing) = case left s of
      Yield x s' -> Skip (s', t, Just x)
      Skip s' -> Skip (s', t, Nothing)
      Done -> Done
    step (s, t, Just x) = case right t of
      Yield y t' -> Yield (f x y) (s, t', Nothing)
      Skip t' -> Skip (s, t', Just x)
      Done -> Done
    {-# INLINE step #-}
{-# INLINE zipWith #-}

append :: Stream a -> Stream a -> Stream a
append (Stream left s0 m) (Stream right t0 n) = Stream step (Left s0) (add <$> m <*> n)
  where
    add a b = max 0 a + max 0 b
    step (Left s) = case left s of
      Yield x s' -> Yield x (Left s')
      Skip s' -> Skip (Left s')
      Done -> Skip (Right t0)
    step (Right t) = case right t of
      Yield x t' -> Yield x (Right t')
      Skip t' -> Skip (Right t')
      Done -> Done
    {-# INLINE step #-}
{-# INLINE append #-}

-- | The elements of each vector in turn.
flatten :: Vector v a => Stream (v a) -> Stream a
flatten (Stream next start _) = Stream step (start, Nothing) Nothing
  where
    step (s, Nothing) = case next s of
      Yield !v s' -> Skip (s', Just (v, 0))
      Skip s' -> Skip (s', Nothing)
      Done -> Done
    step (s, Just (v, i))
      | i < basicLength v, Box x <- basicUnsafeIndexM v i = Yield x (s, Just (v, i + 1))
      | otherwise = Skip (s, Nothing)
    {-# INLINE step #-}
{-# INLINE flatten #-}

foldr :: (a -> b -> b) -> b -> Stream a -> b
foldr f z (Stream next start _) = go start
  where
    go s = case next s of Yield x s' -> f x (go s'); Skip s' -> go s'; Done -> z
{-# INLINE foldr #-}

foldl' :: (b -> a -> b) -> b -> Stream a -> b
foldl' f first (Stream next start _) = go first start
  where
    go !z s = case next s of Yield x s' -> go (f z x) s'; Skip s' -> go z s'; Done -> z
{-# INLINE foldl' #-}

-- | The first function is given each accumulator before it is used, to force it or not.
foldM :: Monad m => (b -> ()) -> (b -> a -> m b) -> b -> Stream a -> m b
foldM force f first (Stream next start _) = go first start
  where
    go z s = force z `seq` case next s of
      Yield x s' -> f z x >>= \z' -> go z' s'
      Skip s' -> go z s'
      Done -> return z
{-# INLINE foldM #-}

foldl1' :: (a -> a -> a) -> Stream a -> a
foldl1' f (Stream next start bound) = go start
  where
    go s = case next s of
      Yield x s' -> foldl' f x (Stream next s' bound)
      Skip s' -> go s'
      Done -> errorWithoutStackTrace "empty vector"
{-# INLINE foldl1' #-}

enumFromTo :: Enum a => a -> a -> Stream a
enumFromTo from to = fromList [from .. to]
{-# INLINE [1] enumFromTo #-}

{-# RULES "enumFromTo/Int" enumFromTo = \from (to :: Int) -> generate (if to < from then 0 else to - from + 1) (from +) #-}

-- | Copies into another kind of vector.
convert :: (Vector v a, Vector w a) => v a -> w a
convert = unstream . stream
{-# INLINE convert #-}
