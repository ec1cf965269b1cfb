-- | Computations that choose a value, given a way to judge each choice.
module Control.Monad.Trans.Select
  ( Select, select, runSelect, mapSelect, SelectT (..), runSelectT, mapSelectT, selectToContT,
    selectToCont
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont (ContT (..))
import Data.Functor.Identity

newtype SelectT r m a = SelectT ((a -> m r) -> m a)

type Select r = SelectT r Identity

runSelectT :: SelectT r m a -> (a -> m r) -> m a
runSelectT (SelectT choose) = choose

select :: ((a -> r) -> a) -> Select r a
select choose = SelectT (\judge -> Identity (choose (runIdentity . judge)))

runSelect :: Select r a -> (a -> r) -> a
runSelect m judge = runIdentity (runSelectT m (Identity . judge))

mapSelectT :: (m a -> m a) -> SelectT r m a -> SelectT r m a
mapSelectT f m = SelectT (f . runSelectT m)

mapSelect :: (a -> a) -> Select r a -> Select r a
mapSelect f = mapSelectT (fmap f)

-- | The judgement of the chosen value.
selectToContT, selectToCont :: Monad m => SelectT r m a -> ContT r m a
selectToContT m = ContT (\judge -> runSelectT m judge >>= judge)
selectToCont = selectToContT

instance Functor m => Functor (SelectT r m) where
  fmap f m = SelectT (\judge -> f <$> runSelectT m (judge . f))

instance Monad m => Applicative (SelectT r m) where
  pure a = lift (return a)
  mf <*> ma = mf >>= \f -> fmap f ma
  first *> second = first >>= \_ -> second

instance Monad m => Monad (SelectT r m) where
  m >>= next = SelectT $ \judge ->
    let finish a = runSelectT (next a) judge in runSelectT m (finish >=> judge) >>= finish

instance MonadPlus m => Alternative (SelectT r m) where
  empty = lift mzero
  first <|> second = SelectT (\judge -> runSelectT first judge `mplus` runSelectT second judge)

instance MonadPlus m => MonadPlus (SelectT r m)

instance MonadFail m => MonadFail (SelectT r m) where
  fail message = lift (fail message)

instance MonadTrans (SelectT r) where
  lift m = SelectT (const m)

instance MonadIO m => MonadIO (SelectT r m) where
  liftIO action = lift (liftIO action)
