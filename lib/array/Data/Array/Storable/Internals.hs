{-# LANGUAGE RoleAnnotations #-}

-- | Mutable arrays that stay at one address, so that C code can use them.
module Data.Array.Storable.Internals
  ( StorableArray (..), withStorableArray, touchStorableArray, unsafeForeignPtrToStorableArray
  ) where

import Data.Array.Base
import Data.Ix (Ix)
import Foreign.ForeignPtr
import Foreign.Ptr (Ptr)
import Foreign.Storable

data StorableArray i e = StorableArray !i !i Int !(ForeignPtr e)

type role StorableArray nominal nominal

instance Storable e => MArray StorableArray e IO where
  getBounds (StorableArray low high _ _) = return (low, high)
  getNumElements (StorableArray _ _ size _) = return size
  newArray_ = unsafeNewArray_
  unsafeNewArray_ ends = mallocForeignPtrArray (safeRangeSize ends) >>= \memory ->
    unsafeForeignPtrToStorableArray memory ends
  unsafeRead a k = withStorableArray a (\address -> peekElemOff address k)
  unsafeWrite a k x = withStorableArray a (\address -> pokeElemOff address k x)

-- | Lends the address of the elements, which is valid until the action ends.
withStorableArray :: StorableArray i e -> (Ptr e -> IO a) -> IO a
withStorableArray (StorableArray _ _ _ memory) = withForeignPtr memory

-- | Keeps the elements alive up to this point.
touchStorableArray :: StorableArray i e -> IO ()
touchStorableArray (StorableArray _ _ _ memory) = touchForeignPtr memory

-- | An array over memory that must be big enough for the bounds.
unsafeForeignPtrToStorableArray :: Ix i => ForeignPtr e -> (i, i) -> IO (StorableArray i e)
unsafeForeignPtrToStorableArray memory (low, high) =
  return (StorableArray low high (safeRangeSize (low, high)) memory)
