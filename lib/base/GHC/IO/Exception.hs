-- | The exceptions of I/O and of the runtime.
module GHC.IO.Exception
  ( IOException (..), IOError, IOErrorType (..), ioError, ioException, userError, failIO, mplusIO
  , unsupportedOperation, ExitCode (..), ArrayException (..), AssertionFailed (..), assertError
  , AsyncException (..), SomeAsyncException (..), asyncExceptionToException
  , asyncExceptionFromException, stackOverflow, heapOverflow, AllocationLimitExceeded (..)
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), Deadlock (..)
  , CompactionFailed (..), FixIOException (..)
  ) where

import Data.Typeable.Internal (cast)
import GHC.Base
import GHC.Exception
import GHC.IO
import GHC.IO.Handle.Types
import GHC.Read
import GHC.Show
import GHC.Stack (HasCallStack, callStack, prettyCallStack)

-- | A failed I/O operation.
data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_errno :: Maybe Int
  , ioe_filename :: Maybe FilePath
  }
  deriving (Eq)

type IOError = IOException

instance Exception IOException

instance Show IOException where
  showsPrec _ (IOError handle kind location description _ file) =
    subject . part "" location ": " . shows kind . part " (" description ")"
    where
      subject = case (file, handle) of
        (Just name, _) -> showString name . showString ": "
        (_, Just h) -> shows h . showString ": "
        _ -> id
      part :: String -> String -> String -> ShowS
      part _ [] _ = id
      part before text after = showString before . showString text . showString after

-- | The kinds of 'IOException'.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation
  | PermissionDenied | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError
  | InvalidArgument | InappropriateType | HardwareFault | UnsupportedOperation | TimeExpired
  | ResourceVanished | Interrupted
  deriving (Eq)

-- Every program holds this, and unboxed literals cost it no code.
instance Show IOErrorType where
  showsPrec _ kind = unpackAppendCString# (case kind of
    AlreadyExists -> "already exists"#
    NoSuchThing -> "does not exist"#
    ResourceBusy -> "resource busy"#
    ResourceExhausted -> "resource exhausted"#
    EOF -> "end of file"#
    IllegalOperation -> "illegal operation"#
    PermissionDenied -> "permission denied"#
    UserError -> "user error"#
    UnsatisfiedConstraints -> "unsatisfied constraints"#
    SystemError -> "system error"#
    ProtocolError -> "protocol error"#
    OtherError -> "failed"#
    InvalidArgument -> "invalid argument"#
    InappropriateType -> "inappropriate type"#
    HardwareFault -> "hardware fault"#
    UnsupportedOperation -> "unsupported operation"#
    TimeExpired -> "timeout"#
    ResourceVanished -> "resource vanished"#
    Interrupted -> "interrupted"#)

ioError, ioException :: IOError -> IO a
ioError = throwIO
ioException = throwIO

userError :: String -> IOError
userError message = IOError Nothing UserError "" message Nothing Nothing

unsupportedOperation :: IOError
unsupportedOperation = IOError Nothing UnsupportedOperation "" "Operation is not supported" Nothing Nothing

-- | @fail@ in 'IO'.
failIO :: String -> IO a
failIO message = ioError (userError message)

-- | @\<|\>@ in 'IO': the second action runs if the first throws an 'IOError'.
mplusIO :: IO a -> IO a -> IO a
mplusIO first second = first `catch` \(IOError {}) -> second

-- | How a program ends. Throwing one ends it so.
data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Read, Show)

instance Exception ExitCode

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Exception ArrayException

instance Show ArrayException where
  showsPrec _ e = case e of
    IndexOutOfBounds detail -> showString "array index out of range" . explain detail
    UndefinedElement detail -> showString "undefined array element" . explain detail
    where
      explain :: String -> ShowS
      explain [] = id
      explain detail = showString ": " . showString detail

newtype AssertionFailed = AssertionFailed String

instance Exception AssertionFailed

instance Show AssertionFailed where
  showsPrec _ (AssertionFailed message) = showString message

-- | An assertion that is always checked.
assertError :: HasCallStack => Bool -> a -> a
assertError True x = x
assertError False _ = throw (AssertionFailed ("Assertion failed\n" ++ prettyCallStack callStack))

-- | The parent of the exceptions that come from outside a computation.
data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Exception SomeAsyncException

instance Show SomeAsyncException where
  showsPrec precedence (SomeAsyncException e) = showsPrec precedence e

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException e = toException (SomeAsyncException e)

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException some = case fromException some of
  Just (SomeAsyncException e) -> cast e
  Nothing -> Nothing

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Show AsyncException where
  showsPrec _ e = unpackAppendCString# (case e of
    StackOverflow -> "stack overflow"#
    HeapOverflow -> "heap overflow"#
    ThreadKilled -> "thread killed"#
    UserInterrupt -> "user interrupt"#)

stackOverflow, heapOverflow :: SomeException
stackOverflow = toException StackOverflow
heapOverflow = toException HeapOverflow

data AllocationLimitExceeded = AllocationLimitExceeded

instance Exception AllocationLimitExceeded where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Show AllocationLimitExceeded where
  showsPrec _ _ = showString "allocation limit exceeded"

data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar

instance Exception BlockedIndefinitelyOnMVar

instance Show BlockedIndefinitelyOnMVar where
  showsPrec _ _ = showString "thread blocked indefinitely in an MVar operation"

data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM

instance Exception BlockedIndefinitelyOnSTM

instance Show BlockedIndefinitelyOnSTM where
  showsPrec _ _ = showString "thread blocked indefinitely in an STM transaction"

data Deadlock = Deadlock

instance Exception Deadlock

instance Show Deadlock where
  showsPrec _ _ = showString "<<deadlock>>"

newtype CompactionFailed = CompactionFailed String

instance Exception CompactionFailed

instance Show CompactionFailed where
  showsPrec _ (CompactionFailed reason) = showString "compaction failed: " . showString reason

-- | The action given to @fixIO@ demanded its own result.
data FixIOException = FixIOException

instance Exception FixIOException

instance Show FixIOException where
  showsPrec _ _ = showString "cyclic evaluation in fixIO"
