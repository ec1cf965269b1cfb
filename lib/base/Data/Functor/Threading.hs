-- | Effects that pass a state along a traversal: lazily in either direction, or in a monad.
module Data.Functor.Threading (Forwards (..), Backwards (..), InTurn (..)) where

import GHC.Base

newtype Forwards s a = Forwards {runForwards :: s -> (s, a)}

instance Functor (Forwards s) where
  fmap f (Forwards run) = Forwards (\s -> let (t, x) = run s in (t, f x))

instance Applicative (Forwards s) where
  pure x = Forwards (\s -> (s, x))
  liftA2 f (Forwards left) (Forwards right) =
    Forwards (\s -> let { (t, x) = left s; (u, y) = right t } in (u, f x y))

newtype Backwards s a = Backwards {runBackwards :: s -> (s, a)}

instance Functor (Backwards s) where
  fmap f (Backwards run) = Backwards (\s -> let (t, x) = run s in (t, f x))

instance Applicative (Backwards s) where
  pure x = Backwards (\s -> (s, x))
  liftA2 f (Backwards left) (Backwards right) =
    Backwards (\s -> let { (t, y) = right s; (u, x) = left t } in (u, f x y))

newtype InTurn s m a = InTurn {runInTurn :: s -> m (s, a)}

instance Monad m => Functor (InTurn s m) where
  fmap = liftA

instance Monad m => Applicative (InTurn s m) where
  pure x = InTurn (\s -> return (s, x))
  liftA2 f (InTurn left) (InTurn right) =
    InTurn (\s -> left s >>= \(t, x) -> right t >>= \(u, y) -> return (u, f x y))
