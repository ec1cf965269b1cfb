{-# LANGUAGE CPP #-}

-- | Merging maps from ordered keys, whose values are evaluated before they are stored.
module Data.Map.Merge.Strict (module Data.Map.Merge.Strict, WhenMissing, WhenMatched) where

import Data.Functor.Identity (Identity (..))
import Data.Containers.Map (Map, WhenMatched (..), WhenMissing (..), mergeBy, missingKey)
import qualified Data.Map.Strict as Map

#include "Data/Map/Names.inc"
#include "Data/Containers/MapMerge.inc"
