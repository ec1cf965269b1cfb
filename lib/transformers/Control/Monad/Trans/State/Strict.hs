{-# LANGUAGE CPP #-}

-- | Computations with a state, whose steps run in order. The state itself stays lazy.
module Control.Monad.Trans.State.Strict
  ( State, state, runState, evalState, execState, mapState, withState, StateT (..), evalStateT,
    execStateT, mapStateT, withStateT, get, put, modify, modify', gets, liftCallCC, liftCallCC',
    liftCatch, liftListen, liftPass
  ) where

#define MATCH(pattern) pattern
#include "Control/Monad/Trans/State/Body.inc"
