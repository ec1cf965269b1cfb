{-# LANGUAGE CPP #-}

-- | Merging maps from ordered keys, whose values are stored as they are given.
module Data.Map.Merge.Lazy (module Data.Map.Merge.Lazy, WhenMissing, WhenMatched) where

import Data.Functor.Identity (Identity (..))
import Data.Containers.Map (Map, WhenMatched (..), WhenMissing (..), mergeBy, missingKey)
import qualified Data.Map.Lazy as Map

#include "Data/Map/Names.inc"
#include "Data/Containers/MapMerge.inc"
