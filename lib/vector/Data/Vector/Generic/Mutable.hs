{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Operations on any kind of mutable vector. Import it qualified.
module Data.Vector.Generic.Mutable
  ( M.MVector (..), PrimMonad, PrimState, RealWorld,
#include "Data/Vector/MutableExports.inc"
  ) where


#include "Data/Vector/MutableImports.inc"

#define V v
#define OK(a) M.MVector v a
#include "Data/Vector/MutableOperations.inc"
