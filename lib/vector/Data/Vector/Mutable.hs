{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of lazy elements. Import it qualified.
module Data.Vector.Mutable
  ( MVector (..), IOVector, STVector, PrimMonad, PrimState, RealWorld, fromMutableArray, toMutableArray,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Primitive.Array (MutableArray, cloneMutableArray, sizeofMutableArray)
import Data.Vector.Boxed
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) ()
#include "Data/Vector/MutableOperations.inc"

type IOVector = MVector RealWorld

type STVector s = MVector s

-- | Both of these copy.
fromMutableArray :: PrimMonad m => MutableArray (PrimState m) a -> m (MVector (PrimState m) a)
fromMutableArray array = clone (MVector 0 (sizeofMutableArray array) array)

toMutableArray :: PrimMonad m => MVector (PrimState m) a -> m (MutableArray (PrimState m) a)
toMutableArray (MVector start n array) = cloneMutableArray array start n
