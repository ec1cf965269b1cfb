-- | The classes of the lower layers in one import, for the modules just below the Prelude.
module GHC.Basics
  ( module Control.Monad.Fail, module GHC.Base, module GHC.Either, module GHC.Enum, module GHC.Ix,
    module GHC.Monoid, module GHC.Num, module GHC.Read, module GHC.Real, module GHC.Show
  ) where

import Control.Monad.Fail
import GHC.Base hiding (foldr)
import GHC.Either
import GHC.Enum
import GHC.Ix
import GHC.Monoid
import GHC.Num
import GHC.Read (Read (..))
import GHC.Real
import GHC.Show
