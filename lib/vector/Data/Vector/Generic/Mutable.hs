{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of mutable vector. Import it qualified.
module Data.Vector.Generic.Mutable
  ( M.MVector (..), PrimMonad, PrimState, RealWorld, reverse, growFront, unsafeGrowFront, unstablePartition
  , module Data.Vector.Generic.Mutable.Streams,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Vector.Generic.Mutable.Streams
#include "Data/Vector/MutableImports.inc"

#define V v
#define OK(a) M.MVector v a
#include "Data/Vector/MutableOperations.inc"

-- | A copy with room for so many more before its elements.
growFront, unsafeGrowFront :: (PrimMonad m, OK(a)) => v (PrimState m) a -> Int -> m (v (PrimState m) a)
growFront v more = do
  grown <- require (more >= 0) "negative length" (unsafeGrowFront v more)
  grown <$ stToPrim (M.basicInitialize (unsafeTake more grown))
unsafeGrowFront v more = unsafeNew (length v + more) >>= \grown -> grown <$ unsafeCopy (unsafeDrop more grown) v

-- | Swaps the elements that pass a test to the front, and gives their number.
unstablePartition :: (PrimMonad m, OK(a)) => (a -> Bool) -> v (PrimState m) a -> m Int
unstablePartition test !v = stToPrim (fromLeft 0 (length v))
  where
    fromLeft !i !j
      | i == j = return i
      | otherwise = unsafeRead v i >>= \x -> if test x then fromLeft (i + 1) j else fromRight i (j - 1)
    fromRight !i !j
      | i == j = return i
      | otherwise = unsafeRead v j >>= \x -> if test x then unsafeSwap v i j >> fromLeft (i + 1) j else fromRight i (j - 1)
{-# INLINE unstablePartition #-}
