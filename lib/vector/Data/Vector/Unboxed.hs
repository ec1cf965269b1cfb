{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Immutable vectors whose elements are stored unboxed. Import it qualified.
module Data.Vector.Unboxed
  ( Vector (V_UnboxViaPrim, V_UnboxAs), MVector (..), Unbox, UnboxViaPrim (..), As (..), IsoUnbox (..),
#include "Data/Vector/TupleExports.inc"
#include "Data/Vector/Exports.inc"
  ) where

import Data.Vector.Unboxed.Base
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define OK(a) Unbox (a)
#define TUPLE(a) ()
#define ELEMENT(a) OK(a)
#define COLUMNS Vector
#define JOIN2 V_2
#define JOIN3 V_3
#define JOIN4 V_4
#define JOIN5 V_5
#define JOIN6 V_6
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"
#include "Data/Vector/Pairs.inc"
#include "Data/Vector/Unboxed/Columns.inc"

{-# RULES "stream/zip" forall as bs. stream (zip as bs) = B.zip (stream as) (stream bs) #-}
