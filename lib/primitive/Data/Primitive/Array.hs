{-# LANGUAGE CPP, MagicHash, TypeFamilies, UnboxedTuples #-}
-- | Arrays of boxed values, indexed from zero. No bounds are checked.
--
-- A copy takes the destination and its offset, the source and its offset, and a count.
module Data.Primitive.Array
  ( Array (..), MutableArray (..), newArray, readArray, writeArray, indexArray, indexArrayM
  , indexArray##, freezeArray, thawArray, runArray, createArray, unsafeFreezeArray, unsafeThawArray
  , sameMutableArray, copyArray, copyMutableArray, cloneArray, cloneMutableArray, sizeofArray
  , sizeofMutableArray, emptyArray, fromListN, fromList, arrayFromListN, arrayFromList, mapArray'
  , traverseArrayP
  ) where

#define FIELD(name, t) {name :: t}
#define STRICT_MAP mapArray'
#include "Boxed.inc"
