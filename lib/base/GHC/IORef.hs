-- | Mutable variables in 'IO'. A program has one thread, so every change is atomic.
module GHC.IORef
  ( IORef (..), newIORef, readIORef, writeIORef, atomicModifyIORef', atomicModifyIORef'_,
    atomicSwapIORef
  ) where

import GHC.Base
import GHC.STRef

newtype IORef a = IORef (STRef RealWorld a)
  deriving (Eq)

newIORef :: a -> IO (IORef a)
newIORef x = IO (\s -> case newMutVar# x s of (# t, variable #) -> (# t, IORef (STRef variable) #))

readIORef :: IORef a -> IO a
readIORef (IORef (STRef variable)) = IO (\s -> readMutVar# variable s)

writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef (STRef variable)) x =
  IO (\s -> case writeMutVar# variable x s of t -> (# t, () #))

-- | Stores the first part of a function's result and returns the second, both evaluated.
atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef' ref change = readIORef ref >>= \old -> case change old of
  (!new, result) -> writeIORef ref new >> (return $! result)
{-# INLINE atomicModifyIORef' #-}

-- | Stores a function's result, evaluated, and gives the old and the new contents.
atomicModifyIORef'_ :: IORef a -> (a -> a) -> IO (a, a)
atomicModifyIORef'_ ref change = atomicModifyIORef' ref (\old -> let new = change old in (new, (old, new)))

-- | Stores a value, and gives the old one.
atomicSwapIORef :: IORef a -> a -> IO a
atomicSwapIORef ref new = readIORef ref <* writeIORef ref new
