{-# LANGUAGE PatternSynonyms, PolyKinds #-}

-- | The class of exceptions, and those that pure code throws.
module GHC.Exception
  ( Exception (..), SomeException (..), throw, ArithException (..), ErrorCall (.., ErrorCall),
    errorCallException, errorCallWithCallStackException, divZeroException, overflowException,
    underflowException, ratioZeroDenomException, CallStack, SrcLoc (..), getCallStack,
    fromCallSiteList, prettyCallStack, prettyCallStackLines, prettySrcLoc
  ) where

import Data.Typeable.Internal
import GHC.Base
import GHC.List
import GHC.Show
import GHC.Stack.Types

-- | Any exception. A handler for this type catches them all.
data SomeException = forall e. Exception e => SomeException e

-- | Types that can be thrown. The conversions place a type in the hierarchy of exceptions.
class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  fromException :: SomeException -> Maybe e
  displayException :: e -> String
  toException e = SomeException e
  fromException (SomeException e) = cast e
  displayException = show

instance Show SomeException where
  showsPrec precedence (SomeException e) = showsPrec precedence e

instance Exception SomeException where
  toException e = e
  fromException = Just
  displayException (SomeException e) = displayException e

-- | Throws an exception when the result is evaluated.
throw :: forall r (a :: TYPE r) e. Exception e => e -> a
throw e = raise# (toException e)

data ArithException
  = Overflow
  | Underflow
  | LossOfPrecision
  | DivideByZero
  | Denormal
  | RatioZeroDenominator
  deriving (Eq, Ord)

instance Exception ArithException

instance Show ArithException where
  show Overflow = "arithmetic overflow"
  show Underflow = "arithmetic underflow"
  show LossOfPrecision = "loss of precision"
  show DivideByZero = "divide by zero"
  show Denormal = "denormal"
  show RatioZeroDenominator = "Ratio has zero denominator"

divZeroException, overflowException, underflowException, ratioZeroDenomException :: SomeException
divZeroException = toException DivideByZero
overflowException = toException Overflow
underflowException = toException Underflow
ratioZeroDenomException = toException RatioZeroDenominator

-- | What 'error' throws: its message, and the text of its call stack.
data ErrorCall = ErrorCallWithLocation String String

-- | An 'ErrorCallWithLocation' by its message alone.
pattern ErrorCall :: String -> ErrorCall
pattern ErrorCall message <- ErrorCallWithLocation message _
  where
    ErrorCall message = ErrorCallWithLocation message ""

{-# COMPLETE ErrorCall #-}

instance Exception ErrorCall

instance Eq ErrorCall where
  ErrorCallWithLocation a _ == ErrorCallWithLocation b _ = a == b

instance Ord ErrorCall where
  compare (ErrorCallWithLocation a _) (ErrorCallWithLocation b _) = compare a b

instance Show ErrorCall where
  show (ErrorCallWithLocation message []) = message
  show (ErrorCallWithLocation message location) = message ++ '\n' : location

errorCallException :: String -> SomeException
errorCallException message = toException (ErrorCallWithLocation message "")

errorCallWithCallStackException :: String -> CallStack -> SomeException
errorCallWithCallStackException message stack =
  toException (ErrorCallWithLocation message (prettyCallStack stack))

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package home file line column _ _) =
  file ++ ':' : shows line (':' : shows column (" in " ++ package ++ ':' : home))

-- | A heading and a line for each call, or nothing for an empty stack.
prettyCallStackLines :: CallStack -> [String]
prettyCallStackLines stack = case getCallStack stack of
  [] -> []
  calls -> "CallStack (from HasCallStack):" : map describe calls
  where
    describe (function, location) = "  " ++ function ++ ", called at " ++ prettySrcLoc location

prettyCallStack :: CallStack -> String
prettyCallStack stack = drop 1 (concatMap ('\n' :) (prettyCallStackLines stack))
