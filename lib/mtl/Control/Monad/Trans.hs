-- | The classes of monad transformers and of monads over IO.
module Control.Monad.Trans (module Exports) where

import Control.Monad.IO.Class as Exports
import Control.Monad.Trans.Class as Exports
