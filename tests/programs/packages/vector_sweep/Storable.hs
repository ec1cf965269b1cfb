{-# LANGUAGE CPP #-}
module Storable (common) where

import Control.Monad.ST
import Data.List (uncons)
import Data.STRef
import qualified Data.Vector.Storable as V
import qualified Data.Vector.Storable.Mutable as M
import Sweep

#include "Vectors.inc"
