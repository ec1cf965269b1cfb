{-# LANGUAGE CPP #-}
module AnySet (common) where

import Data.List (sort)
import qualified Data.Set as S
import Sweep

#include "Sets.inc"
