{-# LANGUAGE GeneralizedNewtypeDeriving, PolyKinds #-}

-- | The functor that ignores its parameter.
module Data.Functor.Const (Const (..)) where

import Data.Bits
import Data.Functor.Wrapper
import Data.Ix
import Data.String
import GHC.Base (liftA2)
import Prelude

newtype Const a b = Const {getConst :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, Num, Real, Integral, Fractional, Floating
    , RealFrac, RealFloat, Bits, FiniteBits, IsString )

instance Show a => Show (Const a b) where
  showsPrec precedence (Const x) = showsWrapped "Const" precedence x

instance Read a => Read (Const a b) where
  readsPrec = readsWrapped "Const" Const

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Foldable (Const a) where
  foldr _ end _ = end

instance Traversable (Const a) where
  traverse _ (Const x) = pure (Const x)

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  Const x <*> Const y = Const (mappend x y)
  liftA2 _ (Const x) (Const y) = Const (mappend x y)
