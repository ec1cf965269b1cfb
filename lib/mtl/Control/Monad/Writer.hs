-- | Another name for "Control.Monad.Writer.Lazy".
module Control.Monad.Writer (module Exports) where

import Control.Monad.Writer.Lazy as Exports
