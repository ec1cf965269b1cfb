{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The class of monads with an environment.
module Control.Monad.Reader.Class (MonadReader (..), asks) where

import Control.Monad.Trans.Class (lift)
import qualified Control.Monad.Trans.Cont as Cont
import qualified Control.Monad.Trans.Error as Error
import qualified Control.Monad.Trans.Except as Except
import qualified Control.Monad.Trans.Identity as Identity
import qualified Control.Monad.Trans.List as List
import qualified Control.Monad.Trans.Maybe as Maybe
import qualified Control.Monad.Trans.RWS.Lazy as LazyRWS
import qualified Control.Monad.Trans.RWS.Strict as StrictRWS
import qualified Control.Monad.Trans.Reader as Reader
import qualified Control.Monad.Trans.State.Lazy as LazyState
import qualified Control.Monad.Trans.State.Strict as StrictState
import qualified Control.Monad.Trans.Writer.Lazy as LazyWriter
import qualified Control.Monad.Trans.Writer.Strict as StrictWriter

class Monad m => MonadReader r m | m -> r where
  ask :: m r
  ask = reader id

  -- | Runs a computation in a changed environment.
  local :: (r -> r) -> m a -> m a

  reader :: (r -> a) -> m a
  reader f = ask >>= \r -> return (f r)
  {-# MINIMAL (ask | reader), local #-}

asks :: MonadReader r m => (r -> a) -> m a
asks = reader

instance MonadReader r ((->) r) where
  ask = id
  local f m = m . f
  reader = id

instance Monad m => MonadReader r (Reader.ReaderT r m) where
  ask = Reader.ask
  local = Reader.local
  reader = Reader.reader

instance (Monoid w, Monad m) => MonadReader r (LazyRWS.RWST r w s m) where
  ask = LazyRWS.ask
  local = LazyRWS.local
  reader = LazyRWS.reader

instance (Monoid w, Monad m) => MonadReader r (StrictRWS.RWST r w s m) where
  ask = StrictRWS.ask
  local = StrictRWS.local
  reader = StrictRWS.reader

instance MonadReader r m => MonadReader r (Cont.ContT a m) where
  ask = lift ask
  local = Cont.liftLocal ask local
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (Except.ExceptT e m) where
  ask = lift ask
  local f m = Except.mapExceptT (local f) m
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (Identity.IdentityT m) where
  ask = lift ask
  local f m = Identity.mapIdentityT (local f) m
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (Maybe.MaybeT m) where
  ask = lift ask
  local f m = Maybe.mapMaybeT (local f) m
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (LazyState.StateT s m) where
  ask = lift ask
  local f m = LazyState.mapStateT (local f) m
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (StrictState.StateT s m) where
  ask = lift ask
  local f m = StrictState.mapStateT (local f) m
  reader f = lift (reader f)

instance (Monoid w, MonadReader r m) => MonadReader r (LazyWriter.WriterT w m) where
  ask = lift ask
  local f m = LazyWriter.mapWriterT (local f) m
  reader f = lift (reader f)

instance (Monoid w, MonadReader r m) => MonadReader r (StrictWriter.WriterT w m) where
  ask = lift ask
  local f m = StrictWriter.mapWriterT (local f) m
  reader f = lift (reader f)

instance (Error.Error e, MonadReader r m) => MonadReader r (Error.ErrorT e m) where
  ask = lift ask
  local f m = Error.mapErrorT (local f) m
  reader f = lift (reader f)

instance MonadReader r m => MonadReader r (List.ListT m) where
  ask = lift ask
  local f m = List.mapListT (local f) m
  reader f = lift (reader f)
