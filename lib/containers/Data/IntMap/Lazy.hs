{-# LANGUAGE CPP #-}

-- | Finite maps from 'Int' keys, whose values are stored as they are given. Import it qualified.
module Data.IntMap.Lazy
  ( IntMap, Key,
#include "Data/Containers/MapExports.inc"
  ) where

import qualified Data.Foldable as Foldable
import Data.Functor.Identity (Identity (..))
import Data.Containers.IntMap hiding (mapMaybeWithKey)
import qualified Data.Containers.IntMap as Internal
import Data.IntSet (IntSet)
import Data.Traversable (mapAccumL, mapAccumR)
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)

force :: a -> ()
force _ = ()
{-# INLINE force #-}

#include "Data/IntMap/Values.inc"
