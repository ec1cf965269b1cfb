-- | Conversions that share an array's storage.
module Data.Array.Unsafe
  ( castSTUArray, castIOUArray, unsafeFreeze, unsafeThaw, unsafeForeignPtrToStorableArray
  ) where

import Data.Array.Base
import Data.Array.IO.Internals
import Data.Array.Storable.Internals
