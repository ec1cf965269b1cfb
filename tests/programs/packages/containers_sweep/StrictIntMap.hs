{-# LANGUAGE CPP #-}
module StrictIntMap (common) where

import Control.Category ((>>>))
import Control.DeepSeq
import Data.Functor.Classes
import Data.List (sortOn)
import qualified Data.IntMap.Strict as M
import qualified Data.IntMap.Merge.Strict as G
import Data.Semigroup
import qualified Data.IntSet as S
import Sweep

#include "Maps.inc"
