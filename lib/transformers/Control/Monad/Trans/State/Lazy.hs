{-# LANGUAGE CPP #-}

-- | Computations with a state, in which a step runs only when something needs its outcome.
module Control.Monad.Trans.State.Lazy
  ( State, state, runState, evalState, execState, mapState, withState, StateT (..), evalStateT,
    execStateT, mapStateT, withStateT, get, put, modify, modify', gets, liftCallCC, liftCallCC',
    liftCatch, liftListen, liftPass
  ) where

#define MATCH(pattern) ~pattern
#include "Control/Monad/Trans/State/Body.inc"
