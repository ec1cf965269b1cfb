{-# LANGUAGE CPP #-}

-- | Computations with an output, in which a step runs only when something needs its outcome.
module Control.Monad.Trans.Writer.Lazy
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT (..), execWriterT, mapWriterT, tell,
    listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

#define MATCH(pattern) ~pattern
#include "Control/Monad/Trans/Writer/Body.inc"
