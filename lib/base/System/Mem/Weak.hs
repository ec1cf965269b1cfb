-- | Weak references. "GHC.Weak" says when their finalizers run.
module System.Mem.Weak (Weak, mkWeak, deRefWeak, finalize, mkWeakPtr, mkWeakPair, addFinalizer) where

import GHC.Base
import GHC.Weak

-- | A reference to the key itself.
mkWeakPtr :: k -> Maybe (IO ()) -> IO (Weak k)
mkWeakPtr key = mkWeak key key

mkWeakPair :: k -> v -> Maybe (IO ()) -> IO (Weak (k, v))
mkWeakPair key value = mkWeak key (key, value)

addFinalizer :: key -> IO () -> IO ()
addFinalizer key finalizer = () <$ mkWeakPtr key (Just finalizer)
