-- | A clock that never goes back.
module GHC.Clock (getMonotonicTime, getMonotonicTimeNSec) where

import Data.Word (Word64)
import Prelude

foreign import ccall unsafe "lazuli_clock" clock :: Int -> IO Word64

-- | Seconds since some fixed moment.
getMonotonicTime :: IO Double
getMonotonicTime = fmap (\nanoseconds -> fromIntegral nanoseconds / 1.0e9) getMonotonicTimeNSec

getMonotonicTimeNSec :: IO Word64
getMonotonicTimeNSec = clock 0
