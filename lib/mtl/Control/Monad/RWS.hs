-- | Another name for "Control.Monad.RWS.Lazy".
module Control.Monad.RWS (module Exports) where

import Control.Monad.RWS.Lazy as Exports
