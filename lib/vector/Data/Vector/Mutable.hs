{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Mutable vectors of lazy elements. Import it qualified.
module Data.Vector.Mutable
  ( MVector (..), IOVector, STVector, PrimMonad, PrimState, RealWorld,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Vector.Boxed
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) ()
#include "Data/Vector/MutableOperations.inc"

type IOVector = MVector RealWorld

type STVector s = MVector s
