{-# LANGUAGE CPP #-}

-- | "Data.IntMap.Lazy", and the names that older programs use.
module Data.IntMap (module Data.IntMap.Lazy, module Data.IntMap) where

import Data.IntMap.Lazy
import qualified Data.IntMap.Strict as Strict
import Prelude (Maybe, Ord)

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapOldNames.inc"
