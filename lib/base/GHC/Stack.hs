-- | Call stacks, as 'HasCallStack' constraints gather them.
module GHC.Stack
  ( CallStack, HasCallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack,
    fromCallSiteList, getCallStack, popCallStack, pushCallStack, withFrozenCallStack,
    prettyCallStack, prettySrcLoc, currentCallStack, whoCreated
  ) where

import GHC.Base
import GHC.Exception
import GHC.Stack.Types

newtype NeedsStack a = NeedsStack (HasCallStack => a)

-- | Evaluates its argument under the caller's stack, to which no more calls are added.
withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack body =
  unsafeCoerce# (NeedsStack body) (freezeCallStack (popCallStack callStack))

-- | Stacks of cost centres, which are empty, as they are under GHC in a build without profiling.
currentCallStack :: IO [String]
currentCallStack = return []

whoCreated :: a -> IO [String]
whoCreated _ = currentCallStack
