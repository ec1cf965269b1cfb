-- | Variables that may be empty. "GHC.MVar" says what becomes of waiting, with only one thread.
module Control.Concurrent.MVar
  ( module GHC.MVar, swapMVar, withMVar, withMVarMasked, modifyMVar, modifyMVar_, modifyMVarMasked,
    modifyMVarMasked_, mkWeakMVar, addMVarFinalizer
  ) where

import GHC.Base
import GHC.IO
import GHC.MVar
import System.Mem.Weak

-- | Puts a value in, and gives the one that was there.
swapMVar :: MVar a -> a -> IO a
swapMVar variable new = mask_ (takeMVar variable <* putMVar variable new)

-- | Takes the contents for the length of an action. The @Masked@ forms run that action masked.
withMVar, withMVarMasked :: MVar a -> (a -> IO b) -> IO b
withMVar variable = bracket (takeMVar variable) (putMVar variable)
withMVarMasked variable use = mask_ (withMVar variable use)

-- | Replaces the contents, or puts the old ones back if the action throws.
modifyMVar, modifyMVarMasked :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar variable change = mask (\restore -> do
  old <- takeMVar variable
  (new, result) <- restore (change old >>= evaluate) `onException` putMVar variable old
  result <$ putMVar variable new)
modifyMVarMasked variable change = mask_ (modifyMVar variable change)

modifyMVar_, modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ variable change = modifyMVar variable (fmap (\new -> (new, ())) . change)
modifyMVarMasked_ variable change = mask_ (modifyMVar_ variable change)

mkWeakMVar :: MVar a -> IO () -> IO (Weak (MVar a))
mkWeakMVar variable finalizer = mkWeakPtr variable (Just finalizer)

addMVarFinalizer :: MVar a -> IO () -> IO ()
addMVarFinalizer = addFinalizer
