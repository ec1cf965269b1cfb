-- | Mutable variables in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, atomicModifyIORef', modifyIORef, modifyIORef',
    atomicModifyIORef, atomicWriteIORef, mkWeakIORef
  ) where

import GHC.Base
import GHC.IORef
import GHC.Weak

-- | Applies a function to the contents. The primed one evaluates the result.
modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef ref f = readIORef ref >>= \x -> writeIORef ref (f x)
modifyIORef' ref f = readIORef ref >>= \x -> writeIORef ref $! f x
{-# INLINE modifyIORef #-}
{-# INLINE modifyIORef' #-}

-- | Stores the first part of a function's result and returns the second.
atomicModifyIORef :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef ref change = readIORef ref >>= \old -> case change old of
  (new, result) -> writeIORef ref new >> return result
{-# INLINE atomicModifyIORef #-}

atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef = writeIORef

-- | A weak reference to a variable, with a finalizer.
mkWeakIORef :: IORef a -> IO () -> IO (Weak (IORef a))
mkWeakIORef ref finalizer = mkWeak ref ref (Just finalizer)
