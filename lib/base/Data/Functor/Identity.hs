{-# LANGUAGE DeriveTraversable, GeneralizedNewtypeDeriving #-}

-- | The monad with no effect.
module Data.Functor.Identity (Identity (..)) where

import Control.Monad.Fix
import Data.Bits
import Data.Functor.Wrapper
import Data.Ix
import Data.String
import GHC.Base (liftA2)
import Prelude

newtype Identity a = Identity {runIdentity :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, Num, Real, Integral, Fractional, Floating
    , RealFrac, RealFloat, Bits, FiniteBits, IsString, Functor, Foldable, Traversable )

instance Show a => Show (Identity a) where
  showsPrec precedence (Identity x) = showsWrapped "Identity" precedence x

instance Read a => Read (Identity a) where
  readsPrec = readsWrapped "Identity" Identity

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)
  _ *> second = second

instance Monad Identity where
  Identity x >>= k = k x

instance MonadFix Identity where
  mfix f = fix (f . runIdentity)
