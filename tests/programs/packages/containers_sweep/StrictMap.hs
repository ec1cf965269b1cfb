{-# LANGUAGE CPP #-}
module StrictMap (common) where

import Control.Category ((>>>))
import Control.DeepSeq
import Data.Functor.Classes
import Data.List (sortOn)
import qualified Data.Map.Strict as M
import qualified Data.Map.Merge.Strict as G
import Data.Semigroup
import qualified Data.Set as S
import Sweep

#include "Maps.inc"
