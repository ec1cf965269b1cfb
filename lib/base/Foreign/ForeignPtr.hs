-- | Addresses that keep the memory behind them alive. Finalizers run only at 'finalizeForeignPtr'.
module Foreign.ForeignPtr
  ( ForeignPtr, FinalizerPtr, FinalizerEnvPtr, newForeignPtr, newForeignPtr_, newForeignPtrEnv
  , addForeignPtrFinalizer, addForeignPtrFinalizerEnv, withForeignPtr, finalizeForeignPtr
  , touchForeignPtr, castForeignPtr, plusForeignPtr
  , mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray, mallocForeignPtrArray0
  ) where

import Foreign.Storable
import GHC.ForeignPtr
import GHC.Ptr
import Prelude

newForeignPtr :: FinalizerPtr a -> Ptr a -> IO (ForeignPtr a)
newForeignPtr finalizer address = newForeignPtr_ address >>= \p -> p <$ addForeignPtrFinalizer finalizer p

newForeignPtrEnv :: FinalizerEnvPtr env a -> Ptr env -> Ptr a -> IO (ForeignPtr a)
newForeignPtrEnv finalizer env address =
  newForeignPtr_ address >>= \p -> p <$ addForeignPtrFinalizerEnv finalizer env p

mallocForeignPtrArray :: forall a. Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray count = mallocForeignPtrBytes (count * sizeOf (undefined :: a))

-- | With room for an end marker.
mallocForeignPtrArray0 :: Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray0 count = mallocForeignPtrArray (count + 1)
