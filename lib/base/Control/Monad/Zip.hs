-- | Monads whose values can be paired position by position.
module Control.Monad.Zip (MonadZip (..)) where

import Data.Functor.Identity
import qualified Data.List.NonEmpty as NonEmpty
import Data.Monoid
import Data.Ord (Down)
import Data.Proxy
import GHC.Base (NonEmpty, liftM2)
import Prelude

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  munzip :: m (a, b) -> (m a, m b)
  mzip = mzipWith (,)
  mzipWith f left right = fmap (uncurry f) (mzip left right)
  munzip pairs = (fmap fst pairs, fmap snd pairs)
  {-# MINIMAL mzip | mzipWith #-}

instance MonadZip [] where
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where
  mzipWith = NonEmpty.zipWith

instance MonadZip Maybe where
  mzipWith = liftM2

instance MonadZip Identity where
  mzipWith = liftM2

instance MonadZip Down where
  mzipWith = liftM2

instance MonadZip Dual where
  mzipWith = liftM2

instance MonadZip Sum where
  mzipWith = liftM2

instance MonadZip Product where
  mzipWith = liftM2

instance MonadZip First where
  mzipWith = liftM2

instance MonadZip Last where
  mzipWith = liftM2

instance MonadZip Proxy where
  mzipWith = liftM2

deriving instance MonadZip f => MonadZip (Alt f)
