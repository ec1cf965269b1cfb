-- | Conversion between any two types.
module Unsafe.Coerce (unsafeCoerce, unsafeCoerce#) where

import GHC.Magic

-- | Only sound where the two types have the same representation.
unsafeCoerce :: a -> b
unsafeCoerce x = unsafeCoerce# x
{-# INLINE unsafeCoerce #-}
