{-# LANGUAGE DataKinds, GADTs, PolyKinds #-}
-- | Conversion between any two types. It is only sound where they have the same representation.
module Unsafe.Coerce
  ( unsafeCoerce, unsafeCoerce#, unsafeCoerceUnlifted, unsafeCoerceAddr, UnsafeEquality (..),
    unsafeEqualityProof
  ) where

import GHC.Magic
import GHC.Types

unsafeCoerce :: a -> b
unsafeCoerce x = unsafeCoerce# x
{-# INLINE unsafeCoerce #-}

foreign import prim "identity"
  unsafeCoerceUnlifted :: forall (a :: TYPE 'UnliftedRep) (b :: TYPE 'UnliftedRep). a -> b
foreign import prim "identity"
  unsafeCoerceAddr :: forall (a :: TYPE 'AddrRep) (b :: TYPE 'AddrRep). a -> b

-- | Matching on 'UnsafeRefl' tells the type checker that @a@ is @b@.
data UnsafeEquality a b where
  UnsafeRefl :: UnsafeEquality a a

unsafeEqualityProof :: forall a b. UnsafeEquality a b
unsafeEqualityProof = unsafeCoerce# (UnsafeRefl :: UnsafeEquality a a)
{-# NOINLINE unsafeEqualityProof #-}
