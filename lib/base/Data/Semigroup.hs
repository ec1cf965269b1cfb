{-# LANGUAGE DeriveTraversable, GeneralizedNewtypeDeriving #-}

-- | Semigroups, and newtypes that choose one for a type that has several.
module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, Dual (..), Endo (..),
    All (..), Any (..), Sum (..), Product (..), NonEmpty (..), Min (..), Max (..), First (..),
    Last (..), WrappedMonoid (..), Option (..), option, Arg (..), ArgMin, ArgMax, diff, cycle1,
    mtimesDefault
  ) where

import Control.Monad.Fix
import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Monoid (All (..), Any (..), Dual (..), Endo (..), Product (..), Sum (..))
import GHC.Base (Alternative, MonadPlus, NonEmpty (..))
import GHC.Monoid
import Prelude

newtype Min a = Min {getMin :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

instance Applicative Min where
  pure = Min
  Min f <*> Min x = Min (f x)

instance Monad Min where
  Min x >>= k = k x

instance MonadFix Min where
  mfix f = fix (f . getMin)

newtype Max a = Max {getMax :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

instance Applicative Max where
  pure = Max
  Max f <*> Max x = Max (f x)

instance Monad Max where
  Max x >>= k = k x

instance MonadFix Max where
  mfix f = fix (f . getMax)

newtype First a = First {getFirst :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

instance Applicative First where
  pure = First
  First f <*> First x = First (f x)

instance Monad First where
  First x >>= k = k x

instance MonadFix First where
  mfix f = fix (f . getFirst)

newtype Last a = Last {getLast :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

instance Applicative Last where
  pure = Last
  Last f <*> Last x = Last (f x)

instance Monad Last where
  Last x >>= k = k x

instance MonadFix Last where
  mfix f = fix (f . getLast)

newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m}
  deriving (Eq, Ord, Show, Read, Bounded, Enum)

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

-- | A semigroup with an identity added.
newtype Option a = Option {getOption :: Maybe a}
  deriving
    ( Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Applicative, Alternative, Monad, MonadPlus
    , MonadFix, Foldable, Traversable )

option :: b -> (a -> b) -> Option a -> b
option fallback f = maybe fallback f . getOption

-- | A key with a value that comparisons ignore. Of two equal keys, 'min' and 'max' take the first.
data Arg a b = Arg a b
  deriving (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)

type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg j _ == Arg k _ = j == k

instance Ord a => Ord (Arg a b) where
  compare (Arg j _) (Arg k _) = compare j k
  max x y = if x >= y then x else y

instance Bifunctor Arg where
  bimap f g (Arg key value) = Arg (f key) (g value)

instance Bifoldable Arg where
  bifoldMap f g (Arg key value) = f key <> g value

instance Bitraversable Arg where
  bitraverse f g (Arg key value) = Arg <$> f key <*> g value

-- | Puts a value in front of whatever follows.
diff :: Semigroup m => m -> Endo m
diff x = Endo (x <>)

-- | A value combined with itself without end.
cycle1 :: Semigroup m => m -> m
cycle1 x = let loop = x <> loop in loop

-- | Combines any number of copies of a value.
mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault count x = if count == 0 then mempty else unwrapMonoid (stimes count (WrapMonoid x))
