-- | Queues of any length. With one thread, to read an empty one throws @BlockedIndefinitelyOnMVar@.
module Control.Concurrent.Chan
  ( Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan
  ) where

import Data.IORef
import GHC.MVar
import Prelude
import System.IO.Unsafe (unsafeInterleaveIO)

-- | The next link to read, and the empty link at the end, which all duplicates share.
data Chan a = Chan !(IORef (Link a)) !(IORef (Link a))
  deriving (Eq)

newtype Link a = Link (MVar (a, Link a))

newChan :: IO (Chan a)
newChan = newEmptyMVar >>= \end -> Chan <$> newIORef (Link end) <*> newIORef (Link end)

writeChan :: Chan a -> a -> IO ()
writeChan (Chan _ back) x = do
  Link end <- readIORef back
  next <- Link <$> newEmptyMVar
  putMVar end (x, next)
  writeIORef back next

readChan :: Chan a -> IO a
readChan (Chan front _) = do
  Link first <- readIORef front
  (x, next) <- readMVar first
  x <$ writeIORef front next

-- | An empty queue that gets whatever is written to either from now on.
dupChan :: Chan a -> IO (Chan a)
dupChan (Chan _ back) = (`Chan` back) <$> (readIORef back >>= newIORef)

-- | Each element is read when it is demanded.
getChanContents :: Chan a -> IO [a]
getChanContents queue = unsafeInterleaveIO ((:) <$> readChan queue <*> getChanContents queue)

writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan = mapM_ . writeChan
