-- | The stack of call sites that a 'HasCallStack' constraint carries.
module GHC.Stack.Types
  ( CallStack (..), SrcLoc (..), HasCallStack, callStack, emptyCallStack, pushCallStack,
    popCallStack, freezeCallStack, getCallStack, fromCallSiteList
  ) where

import GHC.Classes
import GHC.CString ()
import GHC.Types

-- | Calls, innermost first. Nothing can be pushed on or popped from a frozen stack.
data CallStack
  = EmptyCallStack
  | PushCallStack [Char] SrcLoc CallStack
  | FreezeCallStack CallStack

-- | Where a call stands in the source.
data SrcLoc = SrcLoc
  { srcLocPackage :: [Char]
  , srcLocModule :: [Char]
  , srcLocFile :: [Char]
  , srcLocStartLine :: Int
  , srcLocStartCol :: Int
  , srcLocEndLine :: Int
  , srcLocEndCol :: Int
  }
  deriving (Eq)

-- | Asks each caller for its position. The dictionary of this class is a 'CallStack'.
class HasCallStack

-- | The calls that led to the function that uses this.
foreign import prim "identity" callStack :: HasCallStack => CallStack

emptyCallStack :: CallStack
emptyCallStack = EmptyCallStack

pushCallStack :: ([Char], SrcLoc) -> CallStack -> CallStack
pushCallStack _ frozen@(FreezeCallStack _) = frozen
pushCallStack (function, location) stack = PushCallStack function location stack

-- | Drops the innermost call.
popCallStack :: CallStack -> CallStack
popCallStack (PushCallStack _ _ outer) = outer
popCallStack stack = stack

freezeCallStack :: CallStack -> CallStack
freezeCallStack = FreezeCallStack

-- | Each function called, with the place of its call, innermost first.
getCallStack :: CallStack -> [([Char], SrcLoc)]
getCallStack EmptyCallStack = []
getCallStack (PushCallStack function location outer) = (function, location) : getCallStack outer
getCallStack (FreezeCallStack stack) = getCallStack stack

fromCallSiteList :: [([Char], SrcLoc)] -> CallStack
fromCallSiteList [] = EmptyCallStack
fromCallSiteList ((function, location) : outer) =
  PushCallStack function location (fromCallSiteList outer)
