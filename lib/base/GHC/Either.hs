-- | The type of alternatives, for the layers below "Data.Either".
module GHC.Either (Either (..), either) where

import GHC.Base
import GHC.Monoid
import GHC.Show

-- | One of two values. As a monad it stops at the first 'Left'.
data Either a b = Left a | Right b
  deriving (Eq, Ord, Show)

either :: (a -> c) -> (b -> c) -> Either a b -> c
either onLeft _ (Left a) = onLeft a
either _ onRight (Right b) = onRight b

instance Functor (Either e) where
  fmap f m = m >>= \x -> Right (f x)

instance Applicative (Either e) where
  pure = Right
  mf <*> mx = mf >>= \f -> fmap f mx
  liftA2 f mx my = mx >>= \x -> fmap (f x) my
  first *> second = first >>= \_ -> second

instance Monad (Either e) where
  Left e >>= _ = Left e
  Right x >>= k = k x

instance Semigroup (Either a b) where
  Left _ <> other = other
  found <> _ = found
