-- | The basic kinds.
module Data.Kind (Type, Constraint) where

import GHC.Types
