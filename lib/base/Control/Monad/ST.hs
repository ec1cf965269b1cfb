-- | The strict monad of local mutable state.
module Control.Monad.ST (ST, runST, fixST, RealWorld, stToIO) where

import GHC.Base
import GHC.IO (stToIO, unsafeIOToST, unsafeSTToIO)
import GHC.ST
import System.IO (fixIO)

-- | Gives a computation its own result, which it must not evaluate.
fixST :: (a -> ST s a) -> ST s a
fixST f = unsafeIOToST (fixIO (unsafeSTToIO . f))
