-- | Monads, and control structures for them.
module Control.Monad
  ( Functor (..), Monad (..), MonadFail (..), MonadPlus (..), (<$>), void, mapM, mapM_, forM, forM_,
    sequence, sequence_, (=<<), join, msum, when, liftM, liftM2, liftM3, liftM4, liftM5, ap, (>=>),
    (<=<), forever, guard, unless, mfilter, filterM, mapAndUnzipM, zipWithM, zipWithM_, foldM,
    foldM_, replicateM, replicateM_, (<$!>)
  ) where

import Data.Foldable
import Data.Functor hiding (unzip)
import Data.Traversable
import GHC.Basics
import GHC.List (unzip, zipWith)

infixr 1 >=>, <=<
infixl 4 <$!>

-- | Composition of functions with effects, the left one first.
(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g
{-# INLINE (>=>) #-}

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g
{-# INLINE (<=<) #-}

-- | Repeats an action without end.
forever :: Applicative f => f a -> f b
forever action = let loop = action *> loop in loop
{-# INLINE forever #-}

-- | Fails unless the condition holds.
guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty
{-# INLINE guard #-}

unless :: Applicative f => Bool -> f () -> f ()
unless condition action = if condition then pure () else action
{-# INLINE unless #-}

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter keep m = m >>= \x -> if keep x then return x else mzero

filterM :: Applicative f => (a -> f Bool) -> [a] -> f [a]
filterM keep xs = foldr step (pure []) xs
  where
    step x rest = liftA2 (\kept others -> if kept then x : others else others) (keep x) rest
{-# INLINE filterM #-}

mapAndUnzipM :: Applicative f => (a -> f (b, c)) -> [a] -> f ([b], [c])
mapAndUnzipM action xs = fmap unzip (traverse action xs)

zipWithM :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f [c]
zipWithM action xs ys = sequenceA (zipWith action xs ys)
{-# INLINE zipWithM #-}

zipWithM_ :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f ()
zipWithM_ action xs ys = sequenceA_ (zipWith action xs ys)
{-# INLINE zipWithM_ #-}

-- | A left fold with effects.
foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM step start items = foldlM step start items
{-# INLINE foldM #-}

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ step start items = foldlM step start items >> return ()
{-# INLINE foldM_ #-}

-- | Does an action a number of times.
replicateM :: Applicative f => Int -> f a -> f [a]
replicateM count action = go count
  where
    go n = if n <= 0 then pure [] else liftA2 (:) action (go (n - 1))
{-# INLINE replicateM #-}

replicateM_ :: Applicative f => Int -> f a -> f ()
replicateM_ count action = go count
  where
    go n = if n <= 0 then pure () else action *> go (n - 1)
{-# INLINE replicateM_ #-}

-- | '<$>' that evaluates the result.
(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> m = m >>= \x -> return $! f x
{-# INLINE (<$!>) #-}
