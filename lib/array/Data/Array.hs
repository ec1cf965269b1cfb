-- | Immutable boxed arrays, as the Haskell report defines them.
module Data.Array
  ( module Data.Ix, Array, array, listArray, accumArray, (!), bounds, indices, elems, assocs, (//),
    accum, ixmap
  ) where

import Data.Ix
import GHC.Arr
