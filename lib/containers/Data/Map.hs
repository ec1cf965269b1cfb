{-# LANGUAGE CPP #-}

-- | "Data.Map.Lazy", and the names that older programs use.
module Data.Map (module Data.Map.Lazy, module Data.Map) where

import Data.Map.Lazy
import qualified Data.Map.Strict as Strict
import Prelude (Maybe, Ord)

#include "Data/Map/Names.inc"
#include "Data/Containers/MapOldNames.inc"
