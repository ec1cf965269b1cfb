-- | The parts of GHC's interface to parallelism that have a meaning with one thread.
module GHC.Conc (par, pseq, numCapabilities, getNumCapabilities, numSparks, yield, threadDelay) where

import Foreign.C.Types (CInt (..), CUInt (..))
import GHC.Base (lazy)
import GHC.Clock (getMonotonicTimeNSec)
import Prelude
import System.Mem (performMinorGC)

infixr 0 `par`, `pseq`

-- | The second argument. No other processor is there to start on the first.
par :: a -> b -> b
par _ x = x

-- | Like 'seq', but the first argument is certain to be evaluated before the second.
pseq :: a -> b -> b
pseq first second = first `seq` lazy second

-- | How many threads can run at once.
numCapabilities :: Int
numCapabilities = 1

getNumCapabilities :: IO Int
getNumCapabilities = return numCapabilities

-- | How much work 'par' has left waiting.
numSparks :: IO Int
numSparks = return 0

-- | Lets the other threads run, of which there are none.
yield :: IO ()
yield = return ()

foreign import ccall unsafe "usleep" sleep :: CUInt -> IO CInt

-- | Waits for at least so many microseconds. A collection after a signal delivers Ctrl-C.
threadDelay :: Int -> IO ()
threadDelay time = microseconds >>= \start -> waitUntil (start + toInteger time)
  where
    microseconds = (`quot` 1000) . toInteger <$> getMonotonicTimeNSec
    waitUntil end = microseconds >>= \now -> if now > end then return () else do
      status <- sleep (fromInteger (min 500000 (end - now + 1)))
      if status < 0 then performMinorGC else return ()
      waitUntil end
