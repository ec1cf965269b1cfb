{-# LANGUAGE RoleAnnotations #-}

-- | Boxed mutable arrays in 'IO'.
module GHC.IOArray
  ( IOArray (..), newIOArray, boundsIOArray, readIOArray, writeIOArray, unsafeReadIOArray,
    unsafeWriteIOArray
  ) where

import GHC.Arr
import GHC.Base
import GHC.IO (stToIO)

newtype IOArray i e = IOArray (STArray RealWorld i e)

type role IOArray nominal representational

instance Eq (IOArray i e) where
  IOArray a == IOArray b = a == b

newIOArray :: Ix i => (i, i) -> e -> IO (IOArray i e)
newIOArray ends x = stToIO (fmap IOArray (newSTArray ends x))

boundsIOArray :: IOArray i e -> (i, i)
boundsIOArray (IOArray a) = boundsSTArray a

readIOArray :: Ix i => IOArray i e -> i -> IO e
readIOArray (IOArray a) i = stToIO (readSTArray a i)

writeIOArray :: Ix i => IOArray i e -> i -> e -> IO ()
writeIOArray (IOArray a) i x = stToIO (writeSTArray a i x)

-- | The unsafe functions take offsets from zero, and do not check them.
unsafeReadIOArray :: IOArray i e -> Int -> IO e
unsafeReadIOArray (IOArray a) k = stToIO (unsafeReadSTArray a k)

unsafeWriteIOArray :: IOArray i e -> Int -> e -> IO ()
unsafeWriteIOArray (IOArray a) k x = stToIO (unsafeWriteSTArray a k x)
