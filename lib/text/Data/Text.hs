{-# LANGUAGE CPP, MagicHash #-}
-- | Strict Unicode text, held as UTF-8. Lengths and indices count characters. Import this module
-- qualified.
module Data.Text
  ( Text, StrictText, foldr', findIndex, measureOff, copy, unpackCString#,
#include "Text/Exports.inc"
  ) where

import Data.Text.Internal.Case
import Data.Text.Internal.Folds
import Data.Text.Internal.Search
import Data.Text.Internal.Slices
import Data.Text.Internal.Transform
import Data.Text.Internal.Type
import Prelude ()
