{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- | The arrays of bytes that hold text. Nothing here checks its bounds.
module Data.Text.Array
  ( Array (..), MArray (..)
  , empty, sizeofArray, unsafeIndex, toList, equal, compare
  , new, newPinned, newFilled, getSizeofMArray, unsafeWrite, shrinkM, resizeM, tile
  , copyI, copyM, copyFromPointer, copyToPointer, unsafeFreeze, run, run2
  ) where

import GHC.Base hiding (compare, empty)
import GHC.Ptr (Ptr (..))
import GHC.ST
import GHC.Word (Word8 (..))
import Prelude hiding (compare)
import qualified Prelude

data Array = Array {aBA :: ByteArray#}

data MArray s = MArray {maBA :: MutableByteArray# s}

effect :: (State# s -> State# s) -> ST s ()
effect action = ST (\s0 -> case action s0 of s1 -> (# s1, () #))
{-# INLINE effect #-}

empty :: Array
empty = run (new 0)
{-# NOINLINE empty #-}

sizeofArray :: Array -> Int
sizeofArray (Array bytes) = I# (sizeofByteArray# bytes)

unsafeIndex :: Array -> Int -> Word8
unsafeIndex (Array bytes) (I# at) = W8# (indexWord8Array# bytes at)

-- | So many bytes from an offset.
toList :: Array -> Int -> Int -> [Word8]
toList array offset count = map (unsafeIndex array) [offset .. offset + count - 1]

-- | Takes each array with an offset, and then the number of bytes to compare.
compare :: Array -> Int -> Array -> Int -> Int -> Ordering
compare (Array a) (I# i) (Array b) (I# j) (I# count) = Prelude.compare (I# (compareByteArrays# a i b j count)) 0
{-# INLINE compare #-}

equal :: Array -> Int -> Array -> Int -> Int -> Bool
equal (Array a) (I# i) (Array b) (I# j) (I# count) = isTrue# (compareByteArrays# a i b j count ==# 0#)

new, newPinned :: Int -> ST s (MArray s)
new (I# size) = ST (\s0 -> case newByteArray# size s0 of (# s1, bytes #) -> (# s1, MArray bytes #))
newPinned (I# size) = ST (\s0 -> case newPinnedByteArray# size s0 of (# s1, bytes #) -> (# s1, MArray bytes #))

-- | So many copies of a byte.
newFilled :: Int -> Int -> ST s (MArray s)
newFilled size@(I# count) (I# byte) = do
  array@(MArray bytes) <- new size
  array <$ effect (setByteArray# bytes 0# count byte)

getSizeofMArray :: MArray s -> ST s Int
getSizeofMArray (MArray bytes) = ST (\s0 -> case getSizeofMutableByteArray# bytes s0 of
  (# s1, size #) -> (# s1, I# size #))

unsafeWrite :: MArray s -> Int -> Word8 -> ST s ()
unsafeWrite (MArray bytes) (I# at) (W8# byte) = effect (writeWord8Array# bytes at byte)

shrinkM :: MArray s -> Int -> ST s ()
shrinkM (MArray bytes) (I# size) = effect (shrinkMutableByteArray# bytes size)

-- | The old array must not be used again.
resizeM :: MArray s -> Int -> ST s (MArray s)
resizeM (MArray old) (I# size) = ST (\s0 -> case resizeMutableByteArray# old size s0 of
  (# s1, bytes #) -> (# s1, MArray bytes #))

-- | Fills an array with copies of so many of its first bytes.
tile :: MArray s -> Int -> ST s ()
tile array first = do
  size <- getSizeofMArray array
  let double done = when (done < size) (copyM array done array 0 (min done (size - done)) >> double (2 * done))
  when (first > 0) (double first)

-- | Takes the number of bytes, then the target and the source, each with an offset.
copyI :: Int -> MArray s -> Int -> Array -> Int -> ST s ()
copyI (I# count) (MArray to) (I# at) (Array from) (I# offset) = effect (copyByteArray# from offset to at count)

-- | Takes the target and the source, each with an offset, and then the number of bytes.
copyM :: MArray s -> Int -> MArray s -> Int -> Int -> ST s ()
copyM (MArray to) (I# at) (MArray from) (I# offset) (I# count) = effect (copyMutableByteArray# from offset to at count)

copyFromPointer :: MArray s -> Int -> Ptr Word8 -> Int -> ST s ()
copyFromPointer (MArray to) (I# at) (Ptr from) (I# count) = effect (copyAddrToByteArray# from to at count)

copyToPointer :: Array -> Int -> Ptr Word8 -> Int -> ST s ()
copyToPointer (Array from) (I# offset) (Ptr to) (I# count) = effect (copyByteArrayToAddr# from offset to count)

unsafeFreeze :: MArray s -> ST s Array
unsafeFreeze (MArray bytes) = ST (\s0 -> case unsafeFreezeByteArray# bytes s0 of (# s1, frozen #) -> (# s1, Array frozen #))

run :: (forall s. ST s (MArray s)) -> Array
run make = runST (make >>= unsafeFreeze)
{-# INLINE run #-}

run2 :: (forall s. ST s (MArray s, a)) -> (Array, a)
run2 make = runST (make >>= \(array, result) -> (, result) <$> unsafeFreeze array)
{-# INLINE run2 #-}
