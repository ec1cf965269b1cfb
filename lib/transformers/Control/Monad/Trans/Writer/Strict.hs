{-# LANGUAGE CPP #-}

-- | Computations with an output, whose steps run in order. The output itself stays lazy.
module Control.Monad.Trans.Writer.Strict
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT (..), execWriterT, mapWriterT, tell,
    listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

#define MATCH(pattern) pattern
#include "Control/Monad/Trans/Writer/Body.inc"
