{-# LANGUAGE CPP #-}

-- | Merging maps from 'Int' keys, whose values are evaluated before they are stored.
module Data.IntMap.Merge.Strict (module Data.IntMap.Merge.Strict, WhenMissing, WhenMatched) where

import Data.Functor.Identity (Identity (..))
import Data.Containers.IntMap (IntMap, Key, WhenMatched (..), WhenMissing (..), mergeBy, missingKey)
import qualified Data.IntMap.Strict as Map

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapMerge.inc"
