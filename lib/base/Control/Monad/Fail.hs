-- | Monads in which a failed pattern match has a meaning.
module Control.Monad.Fail (MonadFail (..)) where

import GHC.Base

class Monad m => MonadFail m where
  fail :: String -> m a

instance MonadFail Maybe where
  fail _ = Nothing

instance MonadFail [] where
  fail _ = []

foreign import haskell "GHC.IO.Exception.failIO" userFailure :: String -> IO a

instance MonadFail IO where
  fail = userFailure
