{-# LANGUAGE CPP #-}
module Unboxed (common) where

import Control.Monad.ST
import Data.List (uncons)
import Data.STRef
import qualified Data.Vector.Unboxed as V
import qualified Data.Vector.Unboxed.Mutable as M
import Sweep

#include "Vectors.inc"
