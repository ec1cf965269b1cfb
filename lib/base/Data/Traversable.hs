-- | Containers that can be rebuilt by an effect for each element.
module Data.Traversable
  ( Traversable (..), for, forM, mapAccumL, mapAccumR, mapAccumM, forAccumM, fmapDefault,
    foldMapDefault
  ) where

import Data.Foldable
import Data.Functor.Threading
import GHC.Arr (Array, elems, withElements)
import GHC.Basics

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse action items = sequenceA (fmap action items)
  sequenceA actions = traverse id actions
  {-# INLINE sequenceA #-}
  mapM action items = traverse action items
  {-# INLINE mapM #-}
  sequence actions = sequenceA actions
  {-# INLINE sequence #-}
  {-# MINIMAL traverse | sequenceA #-}

instance Traversable [] where
  traverse action xs = foldr (\x rest -> liftA2 (:) (action x) rest) (pure []) xs
  {-# INLINE traverse #-}

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse action (Just x) = fmap Just (action x)

instance Traversable (Either a) where
  traverse _ (Left a) = pure (Left a)
  traverse action (Right x) = fmap Right (action x)

instance Traversable ((,) a) where
  traverse action (a, x) = fmap (\y -> (a, y)) (action x)

instance Traversable NonEmpty where
  traverse action ~(x :| xs) = liftA2 (:|) (action x) (traverse action xs)

instance Ix i => Traversable (Array i) where
  traverse action a = fmap (withElements a) (traverse action (elems a))

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for items action = traverse action items
{-# INLINE for #-}

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM items action = mapM action items
{-# INLINE forM #-}

-- | Maps while it passes a state along, from the left or from the right.
mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL step start items = runForwards (traverse (\x -> Forwards (`step` x)) items) start
mapAccumR step start items = runBackwards (traverse (\x -> Backwards (`step` x)) items) start

-- | 'mapAccumL' with effects.
mapAccumM :: (Monad m, Traversable t) => (s -> a -> m (s, b)) -> s -> t a -> m (s, t b)
mapAccumM step start items = runInTurn (traverse (\x -> InTurn (`step` x)) items) start

forAccumM :: (Monad m, Traversable t) => s -> t a -> (s -> a -> m (s, b)) -> m (s, t b)
forAccumM start items step = mapAccumM step start items

-- | 'fmap' for an instance that defines 'traverse'.
fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f items = case traverse (\x -> Plain (f x)) items of Plain mapped -> mapped

-- | 'foldMap' for an instance that defines 'traverse'.
foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f items = case traverse (\x -> Summary (f x)) items of Summary total -> total

newtype Plain a = Plain a

instance Functor Plain where
  fmap f (Plain x) = Plain (f x)

instance Applicative Plain where
  pure = Plain
  Plain f <*> Plain x = Plain (f x)

newtype Summary m a = Summary m

instance Functor (Summary m) where
  fmap _ (Summary m) = Summary m

instance Monoid m => Applicative (Summary m) where
  pure _ = Summary mempty
  Summary m <*> Summary n = Summary (m <> n)
