-- | Natural numbers of any size.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import GHC.Bits ()
import GHC.Natural
import GHC.Read ()
