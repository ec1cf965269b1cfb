-- | The tuple with one component.
module GHC.Tuple (Solo (..), getSolo) where

import Control.Monad.Fix
import Control.Monad.Zip
import Data.Functor.Classes
import GHC.Base (liftA2)
import Prelude

-- | A box, which unlike @Identity@ can be evaluated without evaluating what it holds.
data Solo a = Solo a
  deriving (Eq, Ord, Show, Read, Bounded, Functor, Foldable, Traversable)

getSolo :: Solo a -> a
getSolo (Solo x) = x

instance Semigroup a => Semigroup (Solo a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (Solo a) where
  mempty = Solo mempty

instance Applicative Solo where
  pure = Solo
  Solo f <*> Solo x = Solo (f x)

instance Monad Solo where
  Solo x >>= k = k x

instance MonadFix Solo where
  mfix f = fix (f . getSolo)

instance MonadZip Solo where
  mzipWith = liftA2

instance Eq1 Solo where
  liftEq same (Solo x) (Solo y) = same x y

instance Ord1 Solo where
  liftCompare order (Solo x) (Solo y) = order x y

instance Show1 Solo where
  liftShowsPrec one _ precedence (Solo x) = showsUnaryWith one "Solo" precedence x

instance Read1 Solo where
  liftReadPrec one _ = readData (readUnaryWith one "Solo" Solo)
