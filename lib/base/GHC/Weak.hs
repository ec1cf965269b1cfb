-- | References with finalizers.
--
-- The collector treats these like any other reference, which the interface allows: a value stays
-- alive, and its finalizer waits, until 'finalize' is called.
module GHC.Weak (Weak, mkWeak, deRefWeak, finalize) where

import GHC.Base
import GHC.IORef

-- | Until it is finalized, the value and any finalizer.
newtype Weak v = Weak (IORef (Maybe (v, Maybe (IO ()))))

-- | A reference to a value that lasts at least as long as the key does.
mkWeak :: k -> v -> Maybe (IO ()) -> IO (Weak v)
mkWeak _ value finalizer = fmap Weak (newIORef (Just (value, finalizer)))

deRefWeak :: Weak v -> IO (Maybe v)
deRefWeak (Weak entry) = fmap (fmap (\(value, _) -> value)) (readIORef entry)

-- | Drops the value, and runs the finalizer unless it has run already.
finalize :: Weak v -> IO ()
finalize (Weak entry) = atomicModifyIORef' entry (\old -> (Nothing, old)) >>= \old -> case old of
  Just (_, Just finalizer) -> finalizer
  _ -> return ()
