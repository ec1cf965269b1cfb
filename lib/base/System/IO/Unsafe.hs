-- | Ways out of 'IO'. The caller answers for the order and the number of the effects.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import GHC.Base
import GHC.IO.Unsafe
import System.IO (fixIO)

unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO = fixIO
