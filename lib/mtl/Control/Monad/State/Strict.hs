-- | Computations with a state, over the strict StateT.
module Control.Monad.State.Strict (module Exports) where

import Control.Monad as Exports
import Control.Monad.Fix as Exports
import Control.Monad.State.Class as Exports
import Control.Monad.Trans as Exports
import Control.Monad.Trans.State.Strict as Exports
  (State, StateT (..), evalState, evalStateT, execState, execStateT, mapState, mapStateT, runState,
   withState, withStateT)
