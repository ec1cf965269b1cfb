{-# LANGUAGE MagicHash, ScopedTypeVariables, TypeFamilies, UnboxedTuples #-}
-- | Arrays of bytes. No bounds are checked.
--
-- Offsets and sizes are in elements where the function has an element type, and otherwise in bytes.
-- A copy takes the destination before the source, and the count last.
module Data.Primitive.ByteArray
  ( ByteArray (..), MutableByteArray (..), ByteArray#, MutableByteArray#
  , newByteArray, newPinnedByteArray, newAlignedPinnedByteArray, resizeMutableByteArray
  , shrinkMutableByteArray, readByteArray, writeByteArray, indexByteArray, emptyByteArray
  , byteArrayFromList, byteArrayFromListN, foldrByteArray, compareByteArrays
  , freezeByteArray, thawByteArray, runByteArray, unsafeFreezeByteArray, unsafeThawByteArray
  , copyByteArray, copyMutableByteArray, copyByteArrayToPtr, copyMutableByteArrayToPtr
  , copyByteArrayToAddr, copyMutableByteArrayToAddr, moveByteArray, setByteArray, fillByteArray
  , cloneByteArray, cloneMutableByteArray, sizeofByteArray, sizeofMutableByteArray
  , getSizeofMutableByteArray, sameMutableByteArray, isByteArrayPinned, isMutableByteArrayPinned
  , byteArrayContents, mutableByteArrayContents
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (foldM_)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Char (intToDigit)
import Data.List (intercalate)
import Data.Primitive.Types hiding (setByteArray#)
import qualified Data.Primitive.Types as Prim
import GHC.Base
import GHC.Exts (IsList (..))
import GHC.Word (Word8 (..))

data ByteArray = ByteArray ByteArray#

data MutableByteArray s = MutableByteArray (MutableByteArray# s)

mutable
  :: PrimMonad m
  => (State# (PrimState m) -> (# State# (PrimState m), MutableByteArray# (PrimState m) #))
  -> m (MutableByteArray (PrimState m))
mutable make = primitive (\s -> case make s of (# t, a #) -> (# t, MutableByteArray a #))
{-# INLINE mutable #-}

-- | A pinned array never moves.
newByteArray, newPinnedByteArray :: PrimMonad m => Int -> m (MutableByteArray (PrimState m))
newByteArray (I# size) = mutable (\s -> newByteArray# size s)
newPinnedByteArray (I# size) = mutable (\s -> newPinnedByteArray# size s)

newAlignedPinnedByteArray :: PrimMonad m => Int -> Int -> m (MutableByteArray (PrimState m))
newAlignedPinnedByteArray (I# size) (I# align) = mutable (\s -> newAlignedPinnedByteArray# size align s)

-- | The old array must not be used afterwards.
resizeMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> m (MutableByteArray (PrimState m))
resizeMutableByteArray (MutableByteArray a) (I# size) = mutable (\s -> resizeMutableByteArray# a size s)

shrinkMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> m ()
shrinkMutableByteArray (MutableByteArray a) (I# size) = primitive_ (\s -> shrinkMutableByteArray# a size s)

indexByteArray :: Prim a => ByteArray -> Int -> a
indexByteArray (ByteArray a) (I# at) = indexByteArray# a at

readByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> m a
readByteArray (MutableByteArray a) (I# at) = primitive (\s -> readByteArray# a at s)

writeByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> a -> m ()
writeByteArray (MutableByteArray a) (I# at) x = primitive_ (\s -> writeByteArray# a at x s)

setByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> Int -> a -> m ()
setByteArray (MutableByteArray a) (I# at) (I# count) x = primitive_ (\s -> Prim.setByteArray# a at count x s)

fillByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> Word8 -> m ()
fillByteArray (MutableByteArray a) (I# at) (I# count) (W8# byte) =
  primitive_ (\s -> setByteArray# a at count (word2Int# byte) s)

sizeofByteArray :: ByteArray -> Int
sizeofByteArray (ByteArray a) = I# (sizeofByteArray# a)

-- | For an array that may shrink, use 'getSizeofMutableByteArray'.
sizeofMutableByteArray :: MutableByteArray s -> Int
sizeofMutableByteArray (MutableByteArray a) = I# (sizeofMutableByteArray# a)

getSizeofMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> m Int
getSizeofMutableByteArray (MutableByteArray a) =
  primitive (\s -> case getSizeofMutableByteArray# a s of (# t, size #) -> (# t, I# size #))

sameMutableByteArray :: MutableByteArray s -> MutableByteArray s -> Bool
sameMutableByteArray (MutableByteArray a) (MutableByteArray b) = isTrue# (sameMutableByteArray# a b)

isByteArrayPinned :: ByteArray -> Bool
isByteArrayPinned (ByteArray a) = isTrue# (isByteArrayPinned# a)

isMutableByteArrayPinned :: MutableByteArray s -> Bool
isMutableByteArrayPinned (MutableByteArray a) = isTrue# (isMutableByteArrayPinned# a)

-- | The address of a pinned array.
byteArrayContents :: ByteArray -> Ptr Word8
byteArrayContents (ByteArray a) = Ptr (byteArrayContents# a)

mutableByteArrayContents :: MutableByteArray s -> Ptr Word8
mutableByteArrayContents (MutableByteArray a) = Ptr (mutableByteArrayContents# a)

unsafeFreezeByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> m ByteArray
unsafeFreezeByteArray (MutableByteArray a) =
  primitive (\s -> case unsafeFreezeByteArray# a s of (# t, b #) -> (# t, ByteArray b #))

unsafeThawByteArray :: PrimMonad m => ByteArray -> m (MutableByteArray (PrimState m))
unsafeThawByteArray (ByteArray a) = mutable (\s -> unsafeThawByteArray# a s)

runByteArray :: (forall s. ST s (MutableByteArray s)) -> ByteArray
runByteArray make = runST (make >>= unsafeFreezeByteArray)
{-# INLINE runByteArray #-}

-- | These four copy so many bytes from an offset.
freezeByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> m ByteArray
freezeByteArray a from count = cloneMutableByteArray a from count >>= unsafeFreezeByteArray

thawByteArray :: PrimMonad m => ByteArray -> Int -> Int -> m (MutableByteArray (PrimState m))
thawByteArray a from count = newByteArray count >>= \b -> b <$ copyByteArray b 0 a from count

cloneByteArray :: ByteArray -> Int -> Int -> ByteArray
cloneByteArray a from count = runByteArray (thawByteArray a from count)

cloneMutableByteArray
  :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> m (MutableByteArray (PrimState m))
cloneMutableByteArray a from count = newByteArray count >>= \b -> b <$ copyMutableByteArray b 0 a from count

copyByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> ByteArray -> Int -> Int -> m ()
copyByteArray (MutableByteArray b) (I# to) (ByteArray a) (I# from) (I# count) =
  primitive_ (\s -> copyByteArray# a from b to count s)

-- | The two areas may overlap.
copyMutableByteArray, moveByteArray
  :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArray (MutableByteArray b) (I# to) (MutableByteArray a) (I# from) (I# count) =
  primitive_ (\s -> copyMutableByteArray# a from b to count s)
moveByteArray = copyMutableByteArray

copyByteArrayToPtr :: forall m a. (PrimMonad m, Prim a) => Ptr a -> ByteArray -> Int -> Int -> m ()
copyByteArrayToPtr (Ptr to) (ByteArray a) (I# from) (I# count) = case sizeOf# (undefined :: a) of
  size -> primitive_ (\s -> copyByteArrayToAddr# a (from *# size) to (count *# size) s)

copyMutableByteArrayToPtr
  :: forall m a. (PrimMonad m, Prim a) => Ptr a -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArrayToPtr (Ptr to) (MutableByteArray a) (I# from) (I# count) = case sizeOf# (undefined :: a) of
  size -> primitive_ (\s -> copyMutableByteArrayToAddr# a (from *# size) to (count *# size) s)

copyByteArrayToAddr :: PrimMonad m => Ptr Word8 -> ByteArray -> Int -> Int -> m ()
copyByteArrayToAddr = copyByteArrayToPtr

copyMutableByteArrayToAddr :: PrimMonad m => Ptr Word8 -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArrayToAddr = copyMutableByteArrayToPtr

emptyByteArray :: ByteArray
emptyByteArray = runByteArray (newByteArray 0)

byteArrayFromList :: Prim a => [a] -> ByteArray
byteArrayFromList xs = byteArrayFromListN (length xs) xs

-- | From a list that has exactly this length.
byteArrayFromListN :: forall a. Prim a => Int -> [a] -> ByteArray
byteArrayFromListN count items = runByteArray (newByteArray (count * sizeOf (undefined :: a)) >>= \a ->
  let go !at [] = if at == count then return a else wrongLength "less"
      go at (x : rest) = if at < count then writeByteArray a at (x :: a) >> go (at + 1) rest else wrongLength "greater"
  in go 0 items)

wrongLength :: String -> a
wrongLength how =
  errorWithoutStackTrace ("Data.Primitive.ByteArray.byteArrayFromListN: list length " ++ how ++ " than specified size")

foldrByteArray :: forall a b. Prim a => (a -> b -> b) -> b -> ByteArray -> b
foldrByteArray step end a = go 0
  where
    count = sizeofByteArray a `quot` sizeOf (undefined :: a)
    go at = if at < count then (step $! indexByteArray a at) (go (at + 1)) else end
{-# INLINE foldrByteArray #-}

-- | Compares so many bytes from an offset in each.
compareByteArrays :: ByteArray -> Int -> ByteArray -> Int -> Int -> Ordering
compareByteArrays (ByteArray a) (I# i) (ByteArray b) (I# j) (I# count) = compare (I# (compareByteArrays# a i b j count)) 0

instance Eq (MutableByteArray s) where
  (==) = sameMutableByteArray

instance Eq ByteArray where
  a == b = compare a b == EQ

-- | By size first.
instance Ord ByteArray where
  compare a b = compare (sizeofByteArray a) (sizeofByteArray b) <> compareByteArrays a 0 b 0 (sizeofByteArray a)

instance Show ByteArray where
  show a = "[" ++ intercalate ", " (map (hex . fromIntegral) (toList a)) ++ "]"
    where
      hex byte = ['0', 'x', intToDigit (byte `quot` 16), intToDigit (byte `rem` 16)]

instance Semigroup ByteArray where
  a <> b = mconcat [a, b]

instance Monoid ByteArray where
  mempty = emptyByteArray
  mconcat pieces = runByteArray (newByteArray (sum (map sizeofByteArray pieces)) >>= \whole ->
    whole <$ foldM_ (\at a -> at + sizeofByteArray a <$ copyByteArray whole at a 0 (sizeofByteArray a)) 0 pieces)

instance IsList ByteArray where
  type Item ByteArray = Word8
  fromList = byteArrayFromList
  fromListN = byteArrayFromListN
  toList = foldrByteArray (:) []

instance NFData ByteArray where
  rnf = rwhnf

instance NFData (MutableByteArray s) where
  rnf = rwhnf
