{-# LANGUAGE CPP #-}

-- | Merging maps from 'Int' keys, whose values are stored as they are given.
module Data.IntMap.Merge.Lazy (module Data.IntMap.Merge.Lazy, WhenMissing, WhenMatched) where

import Data.Functor.Identity (Identity (..))
import Data.Containers.IntMap (IntMap, Key, WhenMatched (..), WhenMissing (..), mergeBy, missingKey)
import qualified Data.IntMap.Lazy as Map

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapMerge.inc"
