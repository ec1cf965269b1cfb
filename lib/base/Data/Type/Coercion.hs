{-# LANGUAGE GADTs, PolyKinds #-}

-- | Evidence that two types have the same representation.
module Data.Type.Coercion
  ( Coercion (..), coerceWith, gcoerceWith, sym, trans, repr, TestCoercion (..)
  ) where

import Data.Type.Equality ((:~:) (..), (:~~:) (..))
import Data.Type.Evidence
import GHC.Base
import GHC.Enum
import GHC.Read
import GHC.Show

data Coercion a b = Coercible a b => Coercion

instance Eq (Coercion a b) where
  Coercion == Coercion = True

instance Ord (Coercion a b) where
  compare Coercion Coercion = EQ

instance Show (Coercion a b) where
  show Coercion = "Coercion"

instance Coercible a b => Read (Coercion a b) where
  readPrec = readEvidence "Coercion" Coercion

instance Coercible a b => Bounded (Coercion a b) where
  minBound = Coercion
  maxBound = Coercion

instance Coercible a b => Enum (Coercion a b) where
  toEnum = evidenceAt "Data.Type.Coercion" Coercion
  fromEnum Coercion = 0

coerceWith :: Coercion a b -> a -> b
coerceWith Coercion x = coerce x

gcoerceWith :: Coercion a b -> (Coercible a b => r) -> r
gcoerceWith Coercion x = x

sym :: Coercion a b -> Coercion b a
sym Coercion = Coercion

trans :: Coercion a b -> Coercion b c -> Coercion a c
trans Coercion Coercion = Coercion

repr :: (a :~: b) -> Coercion a b
repr Refl = Coercion

-- | Families of values from which it can be learnt that their types are represented alike.
class TestCoercion f where
  testCoercion :: f a -> f b -> Maybe (Coercion a b)

instance TestCoercion ((:~:) a) where
  testCoercion Refl Refl = Just Coercion

instance TestCoercion ((:~~:) a) where
  testCoercion HRefl HRefl = Just Coercion

instance TestCoercion (Coercion a) where
  testCoercion toLeft toRight = Just (trans (sym toLeft) toRight)
