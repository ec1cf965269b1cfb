-- | Types whose ranges can index an array.
module Data.Ix (Ix (range, index, inRange, rangeSize)) where

import GHC.Ix
