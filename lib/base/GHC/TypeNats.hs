{-# LANGUAGE DataKinds, GADTs, NoStarIsType, TypeFamilies #-}

-- | Natural numbers as types. The compiler computes the families, and makes the instances of
-- 'KnownNat'.
module GHC.TypeNats
  ( Nat, KnownNat, natVal, SomeNat (..), someNatVal, sameNat, type (<=), type (<=?), type (+),
    type (*), type (^), type (-), CmpNat, Div, Mod, Log2
  ) where

import Data.Proxy
import Data.Type.Equality
import GHC.Natural
import GHC.Types (Nat)
import Prelude
import Unsafe.Coerce (unsafeCoerce)

infix 4 <=, <=?
infixl 6 +, -
infixl 7 *, `Div`, `Mod`
infixr 8 ^

type family (a :: Nat) + (b :: Nat) :: Nat where {}
type family (a :: Nat) * (b :: Nat) :: Nat where {}
type family (a :: Nat) ^ (b :: Nat) :: Nat where {}
type family (a :: Nat) - (b :: Nat) :: Nat where {}
type family (a :: Nat) <=? (b :: Nat) :: Bool where {}
type family CmpNat (a :: Nat) (b :: Nat) :: Ordering where {}
type family Div (a :: Nat) (b :: Nat) :: Nat where {}
type family Mod (a :: Nat) (b :: Nat) :: Nat where {}
type family Log2 (a :: Nat) :: Nat where {}

type a <= b = (a <=? b) ~ 'True

newtype Value (n :: Nat) = Value Integer

-- | The numbers whose value is known at run time.
class KnownNat (n :: Nat) where
  value :: Value n

natVal :: forall n proxy. KnownNat n => proxy n -> Natural
natVal _ = case value :: Value n of Value n -> Natural n

-- | A number that is not known until run time.
data SomeNat = forall n. KnownNat n => SomeNat (Proxy n)

foreign import prim "with_dictionary" withValue
  :: Value n -> (KnownNat n => Proxy n -> SomeNat) -> Proxy n -> SomeNat

someNatVal :: Natural -> SomeNat
someNatVal (Natural n) = withValue (Value n) SomeNat Proxy

-- | Evidence that two numbers are the same type, if they are equal.
sameNat :: (KnownNat a, KnownNat b) => Proxy a -> Proxy b -> Maybe (a :~: b)
sameNat a b
  | natVal a == natVal b = Just (unsafeCoerce Refl)
  | otherwise = Nothing

instance Eq SomeNat where
  SomeNat a == SomeNat b = natVal a == natVal b

instance Ord SomeNat where
  compare (SomeNat a) (SomeNat b) = compare (natVal a) (natVal b)

instance Show SomeNat where
  showsPrec precedence (SomeNat n) = showsPrec precedence (natVal n)

instance Read SomeNat where
  readsPrec precedence text = [(someNatVal n, rest) | (n, rest) <- readsPrec precedence text]
