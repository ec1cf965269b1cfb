-- | Variables that may be empty.
--
-- A program has one thread, so nothing could ever end a wait. An operation that would wait throws
-- 'BlockedIndefinitelyOnMVar', as it does under GHC when no other thread is left.
module GHC.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, readMVar, putMVar, tryTakeMVar, tryReadMVar, tryPutMVar,
    isEmptyMVar
  ) where

import GHC.Base
import GHC.IO (throwIO)
import GHC.IO.Exception (BlockedIndefinitelyOnMVar (..))
import GHC.IORef

newtype MVar a = MVar (IORef (Maybe a))
  deriving (Eq)

newEmptyMVar :: IO (MVar a)
newEmptyMVar = fmap MVar (newIORef Nothing)

newMVar :: a -> IO (MVar a)
newMVar x = fmap MVar (newIORef (Just x))

-- | The contents, if there are any. 'tryTakeMVar' leaves the variable empty.
tryReadMVar, tryTakeMVar :: MVar a -> IO (Maybe a)
tryReadMVar (MVar contents) = readIORef contents
tryTakeMVar (MVar contents) = readIORef contents <* writeIORef contents Nothing

-- | Fills the variable if it is empty, and says whether it was.
tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar variable@(MVar contents) x = do
  vacant <- isEmptyMVar variable
  when vacant (writeIORef contents (Just x))
  return vacant

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar variable = tryReadMVar variable >>= \found -> case found of
  Nothing -> return True
  Just _ -> return False

readMVar, takeMVar :: MVar a -> IO a
readMVar variable = tryReadMVar variable >>= orBlock
takeMVar variable = tryTakeMVar variable >>= orBlock

putMVar :: MVar a -> a -> IO ()
putMVar variable x = tryPutMVar variable x >>= \done -> when (not done) block

orBlock :: Maybe a -> IO a
orBlock (Just x) = return x
orBlock Nothing = block

block :: IO a
block = throwIO BlockedIndefinitelyOnMVar
