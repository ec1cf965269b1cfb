{-# LANGUAGE CPP, TypeFamilies #-}

-- | Immutable vectors of lazy elements. Import it qualified.
module Data.Vector
  ( Vector, MVector, catMaybes, sequence, sequence_, fromArray, toArray, toArraySlice, unsafeFromArraySlice,
#include "Data/Vector/TupleExports.inc"
#include "Data/Vector/Exports.inc"
  ) where

import Data.Primitive.Array (Array, cloneArray, sizeofArray)
import Data.Vector.Boxed
#include "Data/Vector/Imports.inc"

#define V Vector
#define MV MVector
#define OK(a) ()
#define TUPLE(a) ()
#define ELEMENT(a) OK(a)
#include "Data/Vector/Construction.inc"
#include "Data/Vector/Traversal.inc"
#include "Data/Vector/Zips.inc"
#include "Data/Vector/Pairs.inc"
#include "Data/Vector/Rows.inc"

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = mapMaybe id
{-# INLINE catMaybes #-}

fromArray :: Array a -> Vector a
fromArray array = Vector 0 (sizeofArray array) array

toArray :: Vector a -> Array a
toArray (Vector start n array) = if n == sizeofArray array then array else cloneArray array start n

-- | An array, a start and a length.
toArraySlice :: Vector a -> (Array a, Int, Int)
toArraySlice (Vector start n array) = (array, start, n)

unsafeFromArraySlice :: Array a -> Int -> Int -> Vector a
unsafeFromArraySlice array start n = Vector start n array
