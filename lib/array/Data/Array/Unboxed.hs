-- | Immutable arrays whose elements are evaluated and stored without boxes.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.Base (UArray)
import Data.Array.IArray
