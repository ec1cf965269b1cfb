{-# LANGUAGE GeneralizedNewtypeDeriving #-}

-- | Types that consume their parameter.
module Data.Functor.Contravariant
  ( Contravariant (..), ($<), (>$<), (>$$<), phantom, Predicate (..), Comparison (..),
    defaultComparison, Equivalence (..), defaultEquivalence, comparisonEquivalence, Op (..)
  ) where

import Control.Category (Category)
import qualified Control.Category as Category
import Data.Function (on)
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Product
import Data.Functor.Sum
import Data.Monoid (Alt (..))
import Data.Proxy
import GHC.Base (liftA2)
import Prelude

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a -> b) -> f b -> f a
  (>$) :: b -> f b -> f a
  x >$ consumer = contramap (const x) consumer

($<) :: Contravariant f => f b -> b -> f a
consumer $< x = x >$ consumer

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

-- | A parameter that is both produced and consumed can't be used at all.
phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = () >$ (() <$ x)

instance Contravariant (Const a) where
  contramap _ (Const x) = Const x

instance Contravariant Proxy where
  contramap _ _ = Proxy

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f (Compose xs) = Compose (fmap (contramap f) xs)

instance (Contravariant f, Contravariant g) => Contravariant (Product f g) where
  contramap f (Pair a b) = Pair (contramap f a) (contramap f b)

instance (Contravariant f, Contravariant g) => Contravariant (Sum f g) where
  contramap f (InL a) = InL (contramap f a)
  contramap f (InR b) = InR (contramap f b)

deriving instance Contravariant f => Contravariant (Alt f)

-- | Tests, combined by conjunction.
newtype Predicate a = Predicate {getPredicate :: a -> Bool}

instance Contravariant Predicate where
  contramap f (Predicate test) = Predicate (test . f)

instance Semigroup (Predicate a) where
  Predicate p <> Predicate q = Predicate (\x -> p x && q x)

instance Monoid (Predicate a) where
  mempty = Predicate (const True)

-- | Orders, in which a later one breaks the ties of an earlier one.
newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering}
  deriving (Semigroup, Monoid)

instance Contravariant Comparison where
  contramap f (Comparison order) = Comparison (order `on` f)

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}

instance Contravariant Equivalence where
  contramap f (Equivalence same) = Equivalence (same `on` f)

instance Semigroup (Equivalence a) where
  Equivalence p <> Equivalence q = Equivalence (\x y -> p x y && q x y)

instance Monoid (Equivalence a) where
  mempty = Equivalence (\_ _ -> True)

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\x y -> order x y == EQ)

-- | Functions, with the result type first.
newtype Op a b = Op {getOp :: b -> a}
  deriving (Semigroup, Monoid)

instance Contravariant (Op a) where
  contramap f (Op g) = Op (g . f)

instance Category Op where
  id = Op id
  Op f . Op g = Op (g . f)

onResult :: (a -> a) -> Op a b -> Op a b
onResult f (Op g) = Op (f . g)

onResults :: (a -> a -> a) -> Op a b -> Op a b -> Op a b
onResults op (Op f) (Op g) = Op (liftA2 op f g)

instance Num a => Num (Op a b) where
  (+) = onResults (+)
  (-) = onResults (-)
  (*) = onResults (*)
  abs = onResult abs
  signum = onResult signum
  fromInteger = Op . const . fromInteger

instance Fractional a => Fractional (Op a b) where
  (/) = onResults (/)
  recip = onResult recip
  fromRational = Op . const . fromRational

instance Floating a => Floating (Op a b) where
  pi = Op (const pi)
  (**) = onResults (**)
  logBase = onResults logBase
  exp = onResult exp
  log = onResult log
  sqrt = onResult sqrt
  sin = onResult sin
  cos = onResult cos
  tan = onResult tan
  asin = onResult asin
  acos = onResult acos
  atan = onResult atan
  sinh = onResult sinh
  cosh = onResult cosh
  tanh = onResult tanh
  asinh = onResult asinh
  acosh = onResult acosh
  atanh = onResult atanh
