{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of machine values, in memory that may move. Import it qualified.
module Data.Vector.Primitive.Mutable
  ( MVector (..), Prim, IOVector, STVector, PrimMonad, PrimState, RealWorld,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Primitive.Types (Prim)
import Data.Vector.Primitive.Base
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) Prim a
#include "Data/Vector/MutableOperations.inc"

type IOVector = MVector RealWorld

type STVector s = MVector s
