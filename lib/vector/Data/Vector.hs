{-# LANGUAGE BangPatterns, CPP, ConstraintKinds, FlexibleContexts, RankNTypes, TypeFamilies #-}

-- | Immutable vectors of lazy elements. Import it qualified.
module Data.Vector
  ( Vector, MVector, catMaybes, fromArray, toArray,
#include "Data/Vector/Exports.inc"
  ) where

import Data.Primitive.Array (Array, cloneArray, sizeofArray)
import Data.Vector.Boxed
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define TUPLE(a) ()
#define ELEMENT(a) OK(a)
#define OK(a) ()
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = mapMaybe id

fromArray :: Array a -> Vector a
fromArray array = Vector 0 (sizeofArray array) array

toArray :: Vector a -> Array a
toArray (Vector start n array) = cloneArray array start n
