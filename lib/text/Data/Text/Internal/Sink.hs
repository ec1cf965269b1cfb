{-# LANGUAGE MagicHash #-}
-- | An array that grows as text is written to its end. Each sink is used once, to make the next.
module Data.Text.Internal.Sink (Sink, collect, collectWith, putChar, putBytes, putPointer) where

import Control.Monad.ST (ST, runST)
import Data.Text.Array
import Data.Text.Internal.Utf8
import Data.Word (Word8)
import GHC.Base (Int (..), Int#, MutableByteArray#, ord)
import GHC.Ptr (Ptr)
import Prelude hiding (putChar)

-- | The array, and how much of it is used.
data Sink s = Sink (MutableByteArray# s) Int#

sink :: MArray s -> Int -> ST s (Sink s)
sink (MArray bytes) (I# used) = return (Sink bytes used)

-- | Exactly the bytes that an action writes, given a guess at their number.
collect :: Int -> (forall s. Sink s -> ST s (Sink s)) -> Array
collect guess write = runST (start guess >>= write >>= finish)
{-# INLINE collect #-}

collectWith :: Int -> (forall s. Sink s -> ST s (a, Sink s)) -> (a, Array)
collectWith guess write = runST (start guess >>= write >>= \(result, end) -> (result,) <$> finish end)
{-# INLINE collectWith #-}

start :: Int -> ST s (Sink s)
start guess = new guess >>= \array -> sink array 0
{-# INLINE start #-}

-- | Shrinking frees nothing of a large array, so one that is mostly empty is copied.
finish :: Sink s -> ST s Array
finish (Sink bytes count) = do
  let array = MArray bytes
      used = I# count
  capacity <- getSizeofMArray array
  if capacity > 2048 && 2 * used < capacity
    then new used >>= \exact -> copyM exact 0 array 0 used >> unsafeFreeze exact
    else shrinkM array used >> unsafeFreeze array
{-# NOINLINE finish #-}

-- | Makes room for so many bytes, for an action that gives the offset at which it stopped.
put :: Int -> Sink s -> (MArray s -> Int -> ST s Int) -> ST s (Sink s)
put needed (Sink bytes count) write = do
  let used = I# count
  capacity <- getSizeofMArray (MArray bytes)
  array <- if used + needed <= capacity then return (MArray bytes) else resizeM (MArray bytes) (2 * capacity + needed)
  write array used >>= sink array
{-# INLINE put #-}

putChar :: Sink s -> Char -> ST s (Sink s)
putChar to@(Sink bytes count) c = do
  let array = MArray bytes
      used = I# count
  capacity <- getSizeofMArray array
  if c < '\x80' && used < capacity
    then unsafeWrite array used (fromIntegral (ord c)) >> sink array (used + 1)
    else putAnyChar to c
{-# INLINE putChar #-}

putAnyChar :: Sink s -> Char -> ST s (Sink s)
putAnyChar to c = put (widthOf c) to (\array at -> encode array at c)
{-# NOINLINE putAnyChar #-}

-- | So many bytes from an offset of an array.
putBytes :: Sink s -> Array -> Int -> Int -> ST s (Sink s)
putBytes to from offset count = put count to (\array at -> at + count <$ copyI count array at from offset)

putPointer :: Sink s -> Ptr Word8 -> Int -> ST s (Sink s)
putPointer to from count = put count to (\array at -> at + count <$ copyFromPointer array at from count)
