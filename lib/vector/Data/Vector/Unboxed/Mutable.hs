{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Mutable vectors whose elements are stored unboxed. Import it qualified.
module Data.Vector.Unboxed.Mutable
  ( MVector, Unbox, IOVector, STVector, PrimMonad, PrimState, RealWorld,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Vector.Unboxed.Base
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) Unbox a
#include "Data/Vector/MutableOperations.inc"

type IOVector = MVector RealWorld

type STVector s = MVector s
