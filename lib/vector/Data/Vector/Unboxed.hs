{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Immutable vectors whose elements are stored unboxed. Import it qualified.
module Data.Vector.Unboxed
  ( Vector, MVector, Unbox,
#include "Data/Vector/Exports.inc"
  ) where

import Data.Vector.Unboxed.Base
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define TUPLE(a) ()
#define ELEMENT(a) OK(a)
#define OK(a) Unbox (a)
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"
