-- | An environment, an output and a state, over the strict RWST.
module Control.Monad.RWS.Strict (module Exports) where

import Control.Monad as Exports
import Control.Monad.Fix as Exports
import Control.Monad.RWS.Class as Exports
import Control.Monad.Trans as Exports
import Control.Monad.Trans.RWS.Strict as Exports
  (RWS, RWST (..), evalRWS, evalRWST, execRWS, execRWST, mapRWS, mapRWST, runRWS, rws, withRWS,
   withRWST)
import Data.Monoid as Exports
