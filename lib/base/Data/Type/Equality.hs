{-# LANGUAGE DataKinds, GADTs, PolyKinds, TypeFamilies, TypeOperators, UndecidableInstances #-}

-- | Evidence that two types are the same.
module Data.Type.Equality
  ( type (~), type (~~), (:~:) (..), (:~~:) (..), sym, trans, castWith, gcastWith, apply, inner,
    outer, TestEquality (..), type (==)
  ) where

import Data.Type.Bool
import Data.Type.Evidence
import GHC.Base
import GHC.Enum
import GHC.Read
import GHC.Show

infix 4 :~:, :~~:, ~~, ==

-- | Matching on 'Refl' tells the type checker that @a@ is @b@.
data a :~: b where
  Refl :: a :~: a

instance Eq (a :~: b) where
  Refl == Refl = True

instance Ord (a :~: b) where
  compare Refl Refl = EQ

instance Show (a :~: b) where
  show Refl = "Refl"

instance a ~ b => Read (a :~: b) where
  readPrec = readEvidence "Refl" Refl

instance a ~ b => Bounded (a :~: b) where
  minBound = Refl
  maxBound = Refl

instance a ~ b => Enum (a :~: b) where
  toEnum = evidenceAt "Data.Type.Equality" Refl
  fromEnum Refl = 0

-- | The same, for types whose kinds may look different.
data (a :: j) :~~: (b :: k) where
  HRefl :: a :~~: a

type a ~~ b = a ~ b

instance Eq (a :~~: b) where
  HRefl == HRefl = True

instance Ord (a :~~: b) where
  compare HRefl HRefl = EQ

instance Show (a :~~: b) where
  show HRefl = "HRefl"

instance a ~ b => Read (a :~~: b) where
  readPrec = readEvidence "HRefl" HRefl

instance a ~ b => Bounded (a :~~: b) where
  minBound = HRefl
  maxBound = HRefl

instance a ~ b => Enum (a :~~: b) where
  toEnum = evidenceAt "Data.Type.Equality" HRefl
  fromEnum HRefl = 0

sym :: (a :~: b) -> (b :~: a)
sym Refl = Refl

trans :: (a :~: b) -> (b :~: c) -> (a :~: c)
trans Refl Refl = Refl

castWith :: (a :~: b) -> a -> b
castWith Refl x = x

gcastWith :: (a :~: b) -> ((a ~ b) => r) -> r
gcastWith Refl x = x

apply :: (f :~: g) -> (a :~: b) -> (f a :~: g b)
apply Refl Refl = Refl

inner :: (f a :~: g b) -> (a :~: b)
inner Refl = Refl

outer :: (f a :~: g b) -> (f :~: g)
outer Refl = Refl

-- | Families of values from which the equality of their types can be learnt.
class TestEquality f where
  testEquality :: f a -> f b -> Maybe (a :~: b)

instance TestEquality ((:~:) a) where
  testEquality Refl Refl = Just Refl

instance TestEquality ((:~~:) a) where
  testEquality HRefl HRefl = Just Refl

-- | Whether two types are the same, as a type.
type family (a :: k) == (b :: k) :: Bool where
  f a == g b = f == g && a == b
  a == a = 'True
  a == b = 'False
