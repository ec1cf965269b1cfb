-- | Once the home of some instances, which the Prelude now has.
module Control.Monad.Instances (Functor (..), Monad (..)) where

import Prelude
