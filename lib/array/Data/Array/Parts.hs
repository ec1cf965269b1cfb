{-# LANGUAGE MagicHash, UnboxedTuples, UnliftedFFITypes #-}
-- | What GHC's "Data.Array.Base" offers to those who write instances for their own types.
module Data.Array.Parts where

import Control.Monad (forM_, zipWithM_)
import Data.Array.Bytes
import Data.Array.Classes
import Foreign.C.Types (CSize (..))
import Foreign.StablePtr (StablePtr, castPtrToStablePtr)
import GHC.Arr (Array, Ix, STArray, freezeSTArray, safeRangeSize, thawSTArray)
import qualified GHC.Arr as Boxed
import GHC.Base
import GHC.IO (stToIO)
import GHC.IOArray (IOArray (..))
import GHC.Ptr (Ptr, nullPtr)
import GHC.ST (ST (..))

-- * Building in 'ST'

type ListUArray e = forall i. Ix i => (i, i) -> [e] -> UArray i e

listArrayST :: Ix i => (i, i) -> [e] -> ST s (STArray s i e)
listArrayST = fromElements

listUArrayST :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [e] -> ST s (STUArray s i e)
listUArrayST = fromElements

unsafeReplaceST :: (IArray a e, Ix i) => a i e -> [(Int, e)] -> ST s (STArray s i e)
unsafeReplaceST a pairs = thawSTArray (toBoxed a) >>= replacing pairs

unsafeAccumST :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(Int, x)] -> ST s (STArray s i e)
unsafeAccumST f a pairs = thawSTArray (toBoxed a) >>= combining f pairs

unsafeAccumArrayST :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(Int, x)] -> ST s (STArray s i e)
unsafeAccumArrayST f start ends pairs = newArray ends start >>= combining f pairs

-- | Takes a value for the elements that have no pair, last.
unsafeArrayUArray :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [(Int, e)] -> e -> ST s (UArray i e)
unsafeArrayUArray ends pairs start = newArray ends start >>= replacing pairs >>= share

unsafeReplaceUArray :: (MArray (STUArray s) e (ST s), Ix i) => UArray i e -> [(Int, e)] -> ST s (UArray i e)
unsafeReplaceUArray a pairs = unshare a >>= copy >>= replacing pairs >>= share

unsafeAccumUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> x -> e) -> UArray i e -> [(Int, x)] -> ST s (UArray i e)
unsafeAccumUArray f a pairs = unshare a >>= copy >>= combining f pairs >>= share

unsafeAccumArrayUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> x -> e) -> e -> (i, i) -> [(Int, x)] -> ST s (UArray i e)
unsafeAccumArrayUArray f start ends pairs = newArray ends start >>= combining f pairs >>= share

fromElements :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
fromElements ends xs = newArray_ ends >>= \a -> a <$ zipWithM_ (unsafeWrite a) [0 .. safeRangeSize ends - 1] xs

replacing :: (MArray a e m, Ix i) => [(Int, e)] -> a i e -> m (a i e)
replacing pairs a = a <$ forM_ pairs (uncurry (unsafeWrite a))

combining :: (MArray a e m, Ix i) => (e -> x -> e) -> [(Int, x)] -> a i e -> m (a i e)
combining f pairs a = a <$ forM_ pairs (\(k, x) -> unsafeRead a k >>= \old -> unsafeWrite a k $! f old x)

-- * Boxed arrays in 'IO'

freezeIOArray, unsafeFreezeIOArray :: IOArray i e -> IO (Array i e)
freezeIOArray (IOArray a) = stToIO (freezeSTArray a)
unsafeFreezeIOArray (IOArray a) = stToIO (Boxed.unsafeFreezeSTArray a)

thawIOArray, unsafeThawIOArray :: Array i e -> IO (IOArray i e)
thawIOArray a = stToIO (IOArray <$> thawSTArray a)
unsafeThawIOArray a = stToIO (IOArray <$> Boxed.unsafeThawSTArray a)

-- * Bytes

-- | A new array whose elements are not set, given the bytes that a number of them take.
unsafeNewArraySTUArray_ :: Ix i => (i, i) -> (Int# -> Int#) -> ST s (STUArray s i e)
unsafeNewArraySTUArray_ (low, high) bytesFor = ST (\s -> case safeRangeSize (low, high) of
  size@(I# n) -> case newByteArray# (bytesFor n) s of (# t, bytes #) -> (# t, STUArray low high size bytes #))

-- | The bytes for a number of elements of a size, checked for overflow.
safe_scale :: Int# -> Int# -> Int#
safe_scale size count = case mulIntC# size count of
  (# bytes, 0# #) -> bytes
  _ -> errorWithoutStackTrace
    ("Data.Array.Base.safe_scale: Overflow; scale: " ++ show (I# size) ++ ", n: " ++ show (I# count))

-- | The bytes for a number of elements of a type.
bOOL_SCALE, wORD_SCALE, dOUBLE_SCALE, fLOAT_SCALE :: Int# -> Int#
bOOL_SCALE count = wORD_SCALE (wordOf (count +# 63#))
wORD_SCALE count = safe_scale 8# count
dOUBLE_SCALE count = safe_scale 8# count
fLOAT_SCALE count = safe_scale 4# count

-- | The word that holds a bit.
bOOL_INDEX :: Int# -> Int#
bOOL_INDEX k = wordOf k

-- | A bit within its word, and all the others.
bOOL_BIT, bOOL_NOT_BIT :: Int# -> Word#
bOOL_BIT k = maskOf k
bOOL_NOT_BIT k = not# (maskOf k)

foreign import ccall unsafe "memcpy"
  memcpy_freeze :: MutableByteArray# s -> MutableByteArray# s -> CSize -> IO (Ptr a)
foreign import ccall unsafe "memcpy"
  memcpy_thaw :: MutableByteArray# s -> ByteArray# -> CSize -> IO (Ptr a)

nullStablePtr :: StablePtr a
nullStablePtr = castPtrToStablePtr nullPtr
