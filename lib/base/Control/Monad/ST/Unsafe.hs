-- | Operations on @ST@ that can break its guarantees.
module Control.Monad.ST.Unsafe
  ( unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO
  ) where

import GHC.IO (unsafeIOToST, unsafeSTToIO)
import GHC.ST
