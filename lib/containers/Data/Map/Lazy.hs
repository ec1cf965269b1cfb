{-# LANGUAGE CPP #-}

-- | Finite maps from ordered keys, whose values are stored as they are given. Import it qualified.
module Data.Map.Lazy
  ( Map, fromDescList, fromDescListWith, fromDescListWithKey, fromDistinctDescList, lookupIndex,
    findIndex, elemAt, updateAt, deleteAt, take, drop, splitAt, valid,
#include "Data/Containers/MapExports.inc"
  ) where

import qualified Data.Foldable as Foldable
import Data.Functor.Identity (Identity (..))
import Data.Containers.Map hiding (mapMaybeWithKey)
import qualified Data.Containers.Map as Internal
import Data.Set (Set)
import Data.Traversable (mapAccumL, mapAccumR)
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)

force :: a -> ()
force _ = ()
{-# INLINE force #-}

#include "Data/Map/Values.inc"
