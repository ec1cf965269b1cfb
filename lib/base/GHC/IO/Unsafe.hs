-- | Ways out of 'IO'. The caller answers for the order and the number of the effects.
module GHC.IO.Unsafe
  ( unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeDupableInterleaveIO
  , noDuplicate
  ) where

import GHC.Base

-- | Runs an action when its result is demanded.
unsafePerformIO :: IO a -> a
unsafePerformIO action = unsafeDupablePerformIO action
{-# NOINLINE unsafePerformIO #-}

-- | Like 'unsafePerformIO', for an action that does no harm if it runs twice.
unsafeDupablePerformIO :: IO a -> a
unsafeDupablePerformIO (IO action) = case runRW# action of (# _, result #) -> result

-- | Puts an action off until its result is demanded.
unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO (IO action) = IO (\s ->
  let result = case action s of (# _, value #) -> value
  in (# s, result #))
{-# NOINLINE unsafeInterleaveIO #-}

unsafeDupableInterleaveIO :: IO a -> IO a
unsafeDupableInterleaveIO = unsafeInterleaveIO

-- | With one thread, no thunk is ever evaluated twice, so there is nothing to prevent.
noDuplicate :: IO ()
noDuplicate = return ()
