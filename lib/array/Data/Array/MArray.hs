-- | One interface to all mutable arrays.
module Data.Array.MArray
  ( MArray (getBounds, newArray, newArray_), module Data.Ix, newListArray, readArray, writeArray,
    mapArray, mapIndices, getElems, getAssocs, freeze, thaw, newGenArray, modifyArray, modifyArray'
  ) where

import Data.Array.Base
import Data.Ix
