-- | Garbage collection on demand, and a count of allocation.
module System.Mem
  ( performGC, performMajorGC, performMinorGC
  , getAllocationCounter, setAllocationCounter, enableAllocationLimit, disableAllocationLimit
  ) where

import Data.Int (Int64)
import GHC.Base
import GHC.Enum
import GHC.IO.Unsafe
import GHC.IORef
import GHC.Num
import GHC.Real

performGC, performMajorGC, performMinorGC :: IO ()
performGC = performMajorGC
performMajorGC = IO (\s0 -> case collectGarbage# 1# s0 of s1 -> (# s1, () #))
performMinorGC = IO (\s0 -> case collectGarbage# 0# s0 of s1 -> (# s1, () #))

allocated :: IO Int
allocated = IO (\s0 -> case allocatedBytes# s0 of (# s1, bytes #) -> (# s1, I# bytes #))

-- | What the counter would be if nothing had been allocated.
origin :: IORef Int
origin = unsafePerformIO (newIORef 0)
{-# NOINLINE origin #-}

-- | A counter that starts at zero, and goes down by one for each byte allocated.
getAllocationCounter :: IO Int64
getAllocationCounter = do
  start <- readIORef origin
  bytes <- allocated
  return $! fromIntegral (start - bytes)

setAllocationCounter :: Int64 -> IO ()
setAllocationCounter value = do
  bytes <- allocated
  writeIORef origin $! fromIntegral value + bytes
  readIORef limited >>= setLimited

limited :: IORef Bool
limited = unsafePerformIO (newIORef False)
{-# NOINLINE limited #-}

foreign import ccall unsafe "lazuli_limit_allocation" limitAllocation :: Int -> IO ()

setLimited :: Bool -> IO ()
setLimited on = do
  writeIORef limited on
  start <- readIORef origin
  limitAllocation (if on then max 0 start else maxBound)

-- | While the limit is on, a collection that finds the counter below zero throws @AllocationLimitExceeded@.
enableAllocationLimit, disableAllocationLimit :: IO ()
enableAllocationLimit = setLimited True
disableAllocationLimit = setLimited False
