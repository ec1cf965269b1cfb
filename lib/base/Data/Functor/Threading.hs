-- | Effects that pass a state along a traversal, lazily, in one direction or the other.
module Data.Functor.Threading (Forwards (..), Backwards (..)) where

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
