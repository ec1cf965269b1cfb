-- | Monads in which an action can refer to its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Control.Monad.ST
import Data.Function (fix)
import GHC.Base (NonEmpty (..))
import Prelude
import System.IO (fixIO)

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

instance MonadFix Maybe where
  mfix f = fix (f . maybe (errorWithoutStackTrace "mfix Maybe: Nothing") id)

instance MonadFix (Either e) where
  mfix f = fix (f . either (\_ -> errorWithoutStackTrace "mfix Either: Left") id)

instance MonadFix [] where
  mfix f = case fix (f . head) of
    [] -> []
    x : _ -> x : mfix (tail . f)

instance MonadFix NonEmpty where
  mfix f = first (fix (f . first)) :| mfix (others . f)
    where
      first (x :| _) = x
      others (_ :| xs) = xs

instance MonadFix ((->) r) where
  mfix f r = fix (`f` r)

instance MonadFix IO where
  mfix = fixIO

instance MonadFix (ST s) where
  mfix = fixST
