-- | Throwing and catching exceptions of any type.
module Control.Exception
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..)
  , AssertionFailed (..), SomeAsyncException (..), AsyncException (..), asyncExceptionToException
  , asyncExceptionFromException, NonTermination (..), NestedAtomically (..)
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), AllocationLimitExceeded (..)
  , CompactionFailed (..), Deadlock (..), NoMethodError (..), PatternMatchFail (..)
  , RecConError (..), RecSelError (..), RecUpdError (..), ErrorCall (..), TypeError (..)
    -- * Throwing
  , throw, throwIO, ioError, assert
    -- * Catching
  , catch, catchJust, handle, handleJust, try, tryJust, evaluate, mapException, Handler (..), catches
    -- * Masking
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState
  , interruptible, allowInterrupt
    -- * Cleaning up
  , bracket, bracket_, bracketOnError, finally, onException
  ) where

import Control.Exception.Base
import GHC.Base
import GHC.IO (interruptible)

-- | A handler for one type of exception.
data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (\e -> fmap f (handler e))

-- | Gives an exception to the first handler of its type.
catches :: IO a -> [Handler a] -> IO a
catches action handlers = action `catch` dispatch handlers

dispatch :: [Handler a] -> SomeException -> IO a
dispatch [] some = throwIO some
dispatch (Handler handler : others) some = case fromException some of
  Just e -> handler e
  Nothing -> dispatch others some

-- | Inside 'mask', lets a waiting asynchronous exception through.
allowInterrupt :: IO ()
allowInterrupt = interruptible (return ())
