{-# LANGUAGE CPP #-}
module Boxed (common) where

import Control.Monad.ST
import Data.List (uncons)
import Data.STRef
import qualified Data.Vector as V
import qualified Data.Vector.Mutable as M
import Sweep

#include "Vectors.inc"
