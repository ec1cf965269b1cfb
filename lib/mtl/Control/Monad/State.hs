-- | Another name for "Control.Monad.State.Lazy".
module Control.Monad.State (module Exports) where

import Control.Monad.State.Lazy as Exports
