{-# LANGUAGE CPP #-}
-- | Computations with any number of results. The monad laws hold only if the order of the inner
-- monad's effects does not matter.
module Control.Monad.Trans.List (ListT (..), mapListT, liftCallCC, liftCatch) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype ListT m a = ListT {runListT :: m [a]}

mapListT :: (m [a] -> n [b]) -> ListT m a -> ListT n b
mapListT f = ListT . f . runListT

liftCallCC :: CallCC m [a] [b] -> CallCC (ListT m) a b
liftCallCC callCC body = ListT (callCC (\exit -> runListT (body (\a -> ListT (exit [a])))))

liftCatch :: Catch e m [a] -> Catch e (ListT m) a
liftCatch catch m handler = ListT (catch (runListT m) (runListT . handler))

instance Applicative m => Applicative (ListT m) where
  pure a = ListT (pure [a])
  ListT mf <*> ListT ma = ListT (liftA2 (<*>) mf ma)

instance Applicative m => Alternative (ListT m) where
  empty = ListT (pure [])
  ListT first <|> ListT second = ListT (liftA2 (++) first second)

instance Monad m => Monad (ListT m) where
  ListT m >>= next = ListT (m >>= liftM concat . mapM (runListT . next))

instance Monad m => MonadFail (ListT m) where
  fail _ = empty

instance Monad m => MonadPlus (ListT m)

instance MonadFix m => MonadFix (ListT m) where
  mfix f = ListT $ mfix (runListT . f . head) >>= \results -> case results of
    [] -> return []
    first : _ -> (first :) <$> runListT (mfix (mapListT (fmap tail) . f))

instance MonadTrans ListT where
  lift = ListT . liftM pure

instance MonadIO m => MonadIO (ListT m) where
  liftIO = lift . liftIO

instance MonadZip m => MonadZip (ListT m) where
  mzipWith f (ListT a) (ListT b) = ListT (mzipWith (zipWith f) a b)

#define NAME ListT
#define SPELLING "ListT"
#define TYPE ListT
#define GIVEN(C)
#include "Control/Monad/Trans/Layered.inc"
