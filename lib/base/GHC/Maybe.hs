-- | The type of optional values.
module GHC.Maybe (Maybe (..)) where

import GHC.Classes

data Maybe a = Nothing | Just a
  deriving (Eq, Ord)
