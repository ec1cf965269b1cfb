-- | Mutable arrays that stay at one address, so that C code can use them.
module Data.Array.Storable
  ( StorableArray, module Data.Array.MArray, withStorableArray, touchStorableArray
  ) where

import Data.Array.MArray
import Data.Array.Storable.Internals
