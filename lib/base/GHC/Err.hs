{-# LANGUAGE PolyKinds #-}

-- | Stopping with a message.
module GHC.Err (error, errorWithoutStackTrace, undefined) where

import GHC.CString ()
import GHC.Magic
import GHC.Stack.Types
import GHC.Types

-- The result is a SomeException, which is defined far above this module.
foreign import haskell "GHC.Exception.errorCallWithCallStackException" errorCall
  :: [Char] -> CallStack -> Any

foreign import haskell "GHC.Exception.errorCallException" plainErrorCall :: [Char] -> Any

-- | Throws an @ErrorCall@ with the message and the place of the call.
error :: forall r (a :: TYPE r). HasCallStack => [Char] -> a
error message = raise# (errorCall message callStack)

-- | Throws an @ErrorCall@ with the message alone.
errorWithoutStackTrace :: forall r (a :: TYPE r). [Char] -> a
errorWithoutStackTrace message = raise# (plainErrorCall message)

-- | A value that is an error to evaluate.
undefined :: forall r (a :: TYPE r). HasCallStack => a
undefined = raise# (errorCall "Prelude.undefined" callStack)
