-- | Exceptions, with the functions that compiled code calls when a match fails.
module Control.Exception.Base
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..)
  , AssertionFailed (..), SomeAsyncException (..), AsyncException (..), asyncExceptionToException
  , asyncExceptionFromException, NonTermination (..), NestedAtomically (..)
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), AllocationLimitExceeded (..)
  , CompactionFailed (..), Deadlock (..), NoMethodError (..), PatternMatchFail (..)
  , RecConError (..), RecSelError (..), RecUpdError (..), ErrorCall (..), TypeError (..)
    -- * Throwing
  , throw, throwIO, ioError, assert
    -- * Catching
  , catch, catchJust, handle, handleJust, try, tryJust, evaluate, mapException
    -- * Masking
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState
    -- * Cleaning up
  , bracket, bracket_, bracketOnError, finally, onException
    -- * For compiled code
  , FixIOException (..), patError, recSelError, recConError, recUpdError, noMethodBindingError
  , nonExhaustiveGuardsError, runtimeError, absentError, typeError, nonTermination, nestedAtomically
  ) where

import GHC.Base
import GHC.Either
import GHC.Exception
import GHC.IO
import GHC.IO.Exception
import GHC.Show

-- | Catches only the exceptions that a function selects.
catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = action `catch` \e -> case select e of
  Just selected -> handler selected
  Nothing -> throwIO e

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle handler action = catch action handler

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select handler action = catchJust select action handler

-- | The result of an action, or the exception that it threw.
try :: Exception e => IO a -> IO (Either e a)
try action = fmap Right action `catch` \e -> return (Left e)

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (\selected -> return (Left selected))

-- | Changes the exception that a value throws.
mapException :: (Exception e1, Exception e2) => (e1 -> e2) -> a -> a
mapException change x = unsafePerformIO (evaluate x `catch` \e -> throwIO (change e))

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = bracket before (const after) (const action)

-- | Like 'bracket', but releases only after an exception.
bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use = mask (\restore -> do
  resource <- acquire
  restore (use resource) `onException` release resource)

-- | No pattern matched.
newtype PatternMatchFail = PatternMatchFail String

instance Exception PatternMatchFail

instance Show PatternMatchFail where
  showsPrec _ (PatternMatchFail message) = showString message

-- | A field was selected from a constructor that lacks it.
newtype RecSelError = RecSelError String

instance Exception RecSelError

instance Show RecSelError where
  showsPrec _ (RecSelError message) = showString message

-- | A field that was never given was used.
newtype RecConError = RecConError String

instance Exception RecConError

instance Show RecConError where
  showsPrec _ (RecConError message) = showString message

-- | A field was updated in a constructor that lacks it.
newtype RecUpdError = RecUpdError String

instance Exception RecUpdError

instance Show RecUpdError where
  showsPrec _ (RecUpdError message) = showString message

-- | A method that an instance never defined was used.
newtype NoMethodError = NoMethodError String

instance Exception NoMethodError

instance Show NoMethodError where
  showsPrec _ (NoMethodError message) = showString message

-- | A type error that was put off until run time.
newtype TypeError = TypeError String

instance Exception TypeError

instance Show TypeError where
  showsPrec _ (TypeError message) = showString message

-- | A value depends on itself.
data NonTermination = NonTermination

instance Exception NonTermination

instance Show NonTermination where
  showsPrec _ _ = showString "<<loop>>"

data NestedAtomically = NestedAtomically

instance Exception NestedAtomically

instance Show NestedAtomically where
  showsPrec _ _ = showString "Control.Concurrent.STM.atomically was nested"

-- | Each takes the whole of its message, in UTF-8.
patError, recSelError, recConError, recUpdError, noMethodBindingError :: Addr# -> a
patError message = throw (PatternMatchFail (unpackCStringUtf8# message))
recSelError message = throw (RecSelError (unpackCStringUtf8# message))
recConError message = throw (RecConError (unpackCStringUtf8# message))
recUpdError message = throw (RecUpdError (unpackCStringUtf8# message))
noMethodBindingError message = throw (NoMethodError (unpackCStringUtf8# message))

-- | Each takes a part of its message, in UTF-8.
nonExhaustiveGuardsError, runtimeError, absentError, typeError :: Addr# -> a
nonExhaustiveGuardsError place =
  throw (PatternMatchFail (unpackCStringUtf8# place ++ ": Non-exhaustive guards in"))
runtimeError message = errorWithoutStackTrace (unpackCStringUtf8# message)
absentError name = errorWithoutStackTrace ("Oops!  Entered absent arg " ++ unpackCStringUtf8# name)
typeError message = throw (TypeError (unpackCStringUtf8# message))

nonTermination, nestedAtomically :: SomeException
nonTermination = toException NonTermination
nestedAtomically = toException NestedAtomically
