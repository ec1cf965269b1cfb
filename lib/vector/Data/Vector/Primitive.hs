{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Immutable vectors of machine values, in memory that may move. Import it qualified.
module Data.Vector.Primitive
  ( Vector (..), MVector (..), Prim, unsafeCast,
#include "Data/Vector/Exports.inc"
  ) where

import Data.Primitive.Types (Prim, sizeOf)
import Data.Vector.Primitive.Base
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define OK(a) Prim (a)
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"

-- | The same bytes as elements of another type, which must have the same size.
unsafeCast :: forall a b. (Prim a, Prim b) => Vector a -> Vector b
unsafeCast (Vector start n bytes) =
  require (sizeOf (undefined :: a) == sizeOf (undefined :: b)) "unsafeCast: element size mismatch" (Vector start n bytes)
