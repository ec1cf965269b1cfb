{-# LANGUAGE CPP #-}
-- | Unicode text as a lazy list of strict chunks, for streams. Import this module qualified.
module Data.Text.Lazy
  ( Text, LazyText, fromChunks, toChunks, fromStrict, toStrict, foldrChunks, foldlChunks, repeat, cycle, iterate,
#include "Exports.inc"
  ) where

import Data.Text.Internal.Lazy
import Data.Text.Internal.Lazy.Folds
import Data.Text.Internal.Lazy.Search
import Data.Text.Internal.Lazy.Slices
import Data.Text.Internal.Lazy.Transform
import Prelude ()
