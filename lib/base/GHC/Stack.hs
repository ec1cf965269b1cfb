-- | Call stacks, as 'HasCallStack' constraints gather them.
module GHC.Stack
  ( CallStack, HasCallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack,
    fromCallSiteList, getCallStack, popCallStack, pushCallStack, withFrozenCallStack,
    prettyCallStack, prettySrcLoc
  ) where

import GHC.Exception
import GHC.Magic
import GHC.Stack.Types

newtype NeedsStack a = NeedsStack (HasCallStack => a)

-- | Evaluates its argument under the caller's stack, to which no more calls are added.
withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack body =
  unsafeCoerce# (NeedsStack body) (freezeCallStack (popCallStack callStack))
