-- | One interface to all immutable arrays.
module Data.Array.IArray
  ( IArray, module Data.Ix, Array, array, listArray, accumArray, (!), bounds, indices, elems,
    assocs, (//), accum, amap, ixmap, (!?), genArray
  ) where

import Data.Array (Array)
import Data.Array.Base
import Data.Ix
