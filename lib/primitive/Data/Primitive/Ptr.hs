{-# LANGUAGE MagicHash, ScopedTypeVariables, UnboxedTuples #-}
-- | Unboxed values at addresses. Offsets and counts are in elements, and a copy takes its destination first.
module Data.Primitive.Ptr
  ( Ptr (..), nullPtr, advancePtr, subtractPtr, indexOffPtr, readOffPtr, writeOffPtr, copyPtr, movePtr, setPtr
  , copyPtrToMutablePrimArray, copyPtrToMutableByteArray
  ) where

import Control.Monad.Primitive
import Data.Primitive.ByteArray (MutableByteArray (..))
import Data.Primitive.PrimArray (MutablePrimArray (..))
import Data.Primitive.Types
import Foreign.Marshal.Utils (moveBytes)
import GHC.Base (Int (..), copyAddrToByteArray#)
import GHC.Ptr

-- | The size of so many of what a pointer points to.
bytes :: forall a. Prim a => Ptr a -> Int -> Int
bytes _ count = count * sizeOf (undefined :: a)

advancePtr :: Prim a => Ptr a -> Int -> Ptr a
advancePtr p count = plusPtr p (bytes p count)

subtractPtr :: Prim a => Ptr a -> Ptr a -> Int
subtractPtr p q = minusPtr p q `quot` bytes p 1

indexOffPtr :: Prim a => Ptr a -> Int -> a
indexOffPtr (Ptr p) (I# at) = indexOffAddr# p at

readOffPtr :: (Prim a, PrimMonad m) => Ptr a -> Int -> m a
readOffPtr (Ptr p) (I# at) = primitive (readOffAddr# p at)

writeOffPtr, setPtr :: (Prim a, PrimMonad m) => Ptr a -> Int -> a -> m ()
writeOffPtr (Ptr p) (I# at) x = primitive_ (writeOffAddr# p at x)
setPtr (Ptr p) (I# count) x = primitive_ (setOffAddr# p 0# count x)

copyPtr, movePtr :: (PrimMonad m, Prim a) => Ptr a -> Ptr a -> Int -> m ()
copyPtr = movePtr
movePtr to from count = unsafeIOToPrim (moveBytes to from (bytes from count))

copyPtrToMutableByteArray :: (PrimMonad m, Prim a) => MutableByteArray (PrimState m) -> Int -> Ptr a -> Int -> m ()
copyPtrToMutableByteArray (MutableByteArray to) at from@(Ptr p) count = case (bytes from at, bytes from count) of
  (I# offset, I# size) -> primitive_ (copyAddrToByteArray# p to offset size)

copyPtrToMutablePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> Ptr a -> Int -> m ()
copyPtrToMutablePrimArray (MutablePrimArray to) = copyPtrToMutableByteArray (MutableByteArray to)
