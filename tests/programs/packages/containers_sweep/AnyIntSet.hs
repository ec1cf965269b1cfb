{-# LANGUAGE CPP #-}
module AnyIntSet (common) where

import Data.List (sort)
import qualified Data.IntSet as S
import Sweep

#include "Sets.inc"
