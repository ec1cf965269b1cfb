{-# LANGUAGE CPP #-}

-- | An environment, an output and a state. A step runs only when something needs its outcome.
module Control.Monad.Trans.RWS.Lazy
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, RWST (..), evalRWST, execRWST, mapRWST,
    withRWST, reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state, get, put,
    modify, gets, liftCallCC, liftCallCC', liftCatch
  ) where

#define MATCH(pattern) ~pattern
#include "Control/Monad/Trans/RWS/Body.inc"
