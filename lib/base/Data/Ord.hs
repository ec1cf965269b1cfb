{-# LANGUAGE DeriveTraversable, GeneralizedNewtypeDeriving #-}

-- | Orderings.
module Data.Ord (Ord (..), Ordering (..), comparing, clamp, Down (..)) where

import Control.Monad.Fix
import Data.Bits
import Data.Functor.Wrapper
import Data.Ix
import Prelude

-- | Compares by a key.
comparing :: Ord k => (a -> k) -> a -> a -> Ordering
comparing key = \x y -> compare (key x) (key y)
{-# INLINE comparing #-}

-- | The nearest value within two bounds.
clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)

-- | A value with its order reversed.
newtype Down a = Down {getDown :: a}
  deriving
    ( Eq, Ix, Num, Real, Fractional, Floating, RealFrac, RealFloat, Bits, FiniteBits, Semigroup
    , Monoid, Functor, Foldable, Traversable )

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec precedence (Down x) = showsWrapped "Down" precedence x

instance Read a => Read (Down a) where
  readsPrec = readsWrapped "Down" Down

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= k = k x

instance MonadFix Down where
  mfix f = fix (f . getDown)
