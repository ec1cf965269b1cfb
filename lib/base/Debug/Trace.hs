-- | Messages on standard error from pure code, for debugging.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceStack, traceIO, traceM
  , traceShowM, putTraceMsg, traceEvent, traceEventIO, traceMarker, traceMarkerIO
  ) where

import GHC.Foreign (withUtf8Len)
import GHC.Ptr (Ptr)
import Prelude
import System.IO.Unsafe (unsafePerformIO)

foreign import ccall unsafe "write" write :: Int -> Ptr () -> Int -> IO Int

-- | Writes a line straight to the descriptor, whatever the state of the @stderr@ handle.
traceIO, putTraceMsg :: String -> IO ()
traceIO message = withUtf8Len (message ++ "\n") (write 2) >> return ()
putTraceMsg = traceIO

-- | Writes a line when the value is demanded. There is no cost-centre stack for 'traceStack' to add.
trace, traceStack :: String -> a -> a
trace message x = unsafePerformIO (traceIO message >> return x)
{-# NOINLINE trace #-}
traceStack = trace

traceId :: String -> String
traceId message = trace message message

traceShow :: Show a => a -> b -> b
traceShow = trace . show

traceShowId :: Show a => a -> a
traceShowId x = traceShow x x

traceWith :: (a -> String) -> a -> a
traceWith describe x = trace (describe x) x

traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith part = traceWith (show . part)

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM = traceM . show

-- | There is no event log, so these do what GHC's do when its log is off: nothing.
traceEvent, traceMarker :: String -> a -> a
traceEvent _ x = x
traceMarker _ x = x

traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO _ = return ()
traceMarkerIO _ = return ()
