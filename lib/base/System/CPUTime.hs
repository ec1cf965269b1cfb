-- | The processor time that the program has used.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import Prelude

foreign import ccall unsafe "lazuli_clock" clock :: Int -> IO Int

-- | In picoseconds.
getCPUTime :: IO Integer
getCPUTime = fmap (\nanoseconds -> toInteger nanoseconds * cpuTimePrecision) (clock 1)

-- | The least difference between two times.
cpuTimePrecision :: Integer
cpuTimePrecision = 1000
