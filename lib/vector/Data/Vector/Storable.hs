{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Immutable vectors in memory that never moves, for passing to C. Import it qualified.
module Data.Vector.Storable
  ( Vector, MVector (..), Storable, isSameVector, unsafeFromForeignPtr, unsafeFromForeignPtr0
  , unsafeToForeignPtr, unsafeToForeignPtr0, unsafeWith, unsafeCast,
#include "Data/Vector/Exports.inc"
  ) where

import Data.Vector.Storable.Base
import Foreign.ForeignPtr
import Foreign.Ptr (Ptr)
import Foreign.Storable
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define OK(a) Storable (a)
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"

#define BUFFER Vector
#define IO_BUFFER Vector
#define WRAP Vector
#include "Data/Vector/Storable/Foreign.inc"

-- | Whether the two are the same memory.
isSameVector :: Storable a => Vector a -> Vector a -> Bool
isSameVector (Vector m p) (Vector n q) = m == n && p == q
