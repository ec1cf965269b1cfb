{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors whose elements are stored unboxed. Import it qualified.
module Data.Vector.Unboxed.Mutable
  ( MVector (..), Unbox, IOVector, STVector, PrimMonad, PrimState, RealWorld, zip, zip3, zip4, zip5, zip6
  , unzip, unzip3, unzip4, unzip5, unzip6,
#include "Data/Vector/MutableExports.inc"
  ) where

import Data.Vector.Unboxed.Base
#include "Data/Vector/MutableImports.inc"

#define V MVector
#define OK(a) Unbox a
#include "Data/Vector/MutableOperations.inc"

#define COLUMNS MVector s
#define JOIN2 MV_2
#define JOIN3 MV_3
#define JOIN4 MV_4
#define JOIN5 MV_5
#define JOIN6 MV_6
#include "Data/Vector/Unboxed/Columns.inc"
