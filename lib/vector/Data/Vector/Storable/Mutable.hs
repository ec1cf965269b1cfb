{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Mutable vectors in memory that never moves, for passing to C. Import it qualified.
module Data.Vector.Storable.Mutable
  ( MVector (..), Storable (..), IOVector, STVector, PrimMonad, PrimState, RealWorld, unsafeFromForeignPtr
  , unsafeFromForeignPtr0, unsafeToForeignPtr, unsafeToForeignPtr0, unsafeWith, unsafeCast,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Vector.Storable.Base
import Foreign.ForeignPtr
import Foreign.Ptr (Ptr)
import Foreign.Storable
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) Storable a
#include "Data/Vector/MutableOperations.inc"

type IOVector = MVector RealWorld

type STVector s = MVector s

#define BUFFER MVector s
#define IO_BUFFER IOVector
#define WRAP MVector
#include "Data/Vector/Storable/Foreign.inc"
