-- | Throwing, catching and masking exceptions in 'IO', and its bridges to 'ST'.
module GHC.IO
  ( IO (..), unIO, FilePath
  , unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeDupableInterleaveIO
  , noDuplicate, stToIO, ioToST, unsafeIOToST, unsafeSTToIO
  , catch, catchException, catchAny, throwIO, evaluate, onException, bracket, finally
  , MaskingState (..), getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_
  , unsafeUnmask, interruptible
  ) where

import GHC.Base
import GHC.Exception
import GHC.IO.Unsafe
import GHC.Num ()
import GHC.Show
import GHC.ST

-- | The name of a file or folder.
type FilePath = String

foreign import prim "coerce" coerceState :: a -> b

stToIO :: ST RealWorld a -> IO a
stToIO (ST action) = IO action

ioToST :: IO a -> ST RealWorld a
ioToST (IO action) = ST action

unsafeIOToST :: IO a -> ST s a
unsafeIOToST action = coerceState action

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO action = coerceState action

-- | Throws at this point in the order of effects.
throwIO :: Exception e => e -> IO a
throwIO e = IO (\s -> raiseIO# (toException e) s)

-- | Evaluates to weak head normal form at this point in the order of effects.
evaluate :: a -> IO a
evaluate x = IO (\s -> seq# x s)

-- | Runs an action, and the handler on any exception of its type. The handler runs masked.
catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch action handler = catchSome action (\some -> case fromException some of
  Just e -> handler e
  Nothing -> rethrow some)

-- | Like 'catch', but strict in the action.
catchException :: Exception e => IO a -> (e -> IO a) -> IO a
catchException !action handler = catch action handler

catchAny :: IO a -> (forall e. Exception e => e -> IO a) -> IO a
catchAny action handler = catchSome action (\(SomeException e) -> handler e)

rethrow :: SomeException -> IO a
rethrow some = IO (\s -> raiseIO# some s)

-- | A throw leaves the masking state as it finds it, so each handler puts it right.
catchSome :: IO a -> (SomeException -> IO a) -> IO a
catchSome action handler = IO (\s0 -> case getMaskingState# s0 of
  (# s1, outer #) -> catch# (\s -> unIO action s) (\some s -> recover outer (handler some) s) s1)

recover :: Int# -> IO a -> State# RealWorld -> (# State# RealWorld, a #)
recover 0# handler s0 = case unIO handler (setMaskingState# 1# s0) of
  (# s1, result #) -> case setMaskingState# 0# s1 of s2 -> (# s2, result #)
recover outer handler s = unIO handler (setMaskingState# outer s)
{-# NOINLINE recover #-}

-- | Runs the second action only if the first throws, and then throws again.
onException :: IO a -> IO b -> IO a
onException action cleanUp = catchSome action (\some -> cleanUp >> rethrow some)

-- | Acquires a resource, uses it, and releases it however the use ends.
bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask (\restore -> do
  resource <- acquire
  result <- restore (use resource) `onException` release resource
  _ <- release resource
  return result)

-- | Runs the second action however the first ends.
finally :: IO a -> IO b -> IO a
finally action cleanUp = bracket (return ()) (\_ -> cleanUp) (\_ -> action)

-- | Whether asynchronous exceptions are held back.
data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

getMaskingState :: IO MaskingState
getMaskingState = IO (\s0 -> case getMaskingState# s0 of
  (# s1, 0# #) -> (# s1, Unmasked #)
  (# s1, 1# #) -> (# s1, MaskedInterruptible #)
  (# s1, _ #) -> (# s1, MaskedUninterruptible #))

-- | Runs an action in a masking state. If that is the present state, this is a tail call.
under :: MaskingState -> IO a -> IO a
under state action = IO (\s0 -> case getMaskingState# s0 of
  (# s1, outer #)
    | isTrue# (outer ==# dataToTag# state) -> unIO action s1
    | otherwise -> case unIO action (setMaskingState# (dataToTag# state) s1) of
        (# s2, result #) -> case setMaskingState# outer s2 of s3 -> (# s3, result #))

-- | Runs an action masked, giving it a way to restore the state outside.
mask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask action = getMaskingState >>= \outer -> case outer of
  Unmasked -> under MaskedInterruptible (action (under outer))
  _ -> action (under outer)

mask_ :: IO a -> IO a
mask_ action = mask (\_ -> action)

uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
uninterruptibleMask action =
  getMaskingState >>= \outer -> under MaskedUninterruptible (action (under outer))

uninterruptibleMask_ :: IO a -> IO a
uninterruptibleMask_ action = under MaskedUninterruptible action

unsafeUnmask :: IO a -> IO a
unsafeUnmask action = under Unmasked action

-- | Lifts 'mask', but not 'uninterruptibleMask', for one action.
interruptible :: IO a -> IO a
interruptible action = getMaskingState >>= \outer -> case outer of
  MaskedInterruptible -> unsafeUnmask action
  _ -> action
