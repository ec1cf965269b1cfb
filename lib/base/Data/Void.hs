{-# LANGUAGE EmptyCase #-}

-- | The type with no values.
module Data.Void (Void, absurd, vacuous) where

import GHC.Exception (Exception)
import GHC.Ix
import GHC.Monoid
import Prelude

data Void

instance Eq Void where
  _ == _ = True

instance Ord Void where
  compare _ _ = EQ

instance Show Void where
  showsPrec _ = absurd

instance Read Void where
  readsPrec _ _ = []

instance Ix Void where
  range _ = []
  index _ = absurd
  inRange _ = absurd
  rangeSize _ = 0

instance Semigroup Void where
  x <> _ = x

instance Exception Void

-- | Anything follows from a value that can't exist.
absurd :: Void -> a
absurd impossible = case impossible of {}

vacuous :: Functor f => f Void -> f a
vacuous = fmap absurd
