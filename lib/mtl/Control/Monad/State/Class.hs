{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The class of monads with a state.
module Control.Monad.State.Class (MonadState (..), modify, modify', gets) where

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

class Monad m => MonadState s m | m -> s where
  get :: m s
  get = state (\s -> (s, s))

  put :: s -> m ()
  put s = state (\_ -> ((), s))

  state :: (s -> (a, s)) -> m a
  state step = get >>= \s -> let (a, t) = step s in put t >> return a
  {-# MINIMAL state | get, put #-}

-- | The second of these evaluates the new state.
modify, modify' :: MonadState s m => (s -> s) -> m ()
modify f = state (\s -> ((), f s))
{-# INLINE modify #-}
modify' f = get >>= \s -> put $! f s
{-# INLINE modify' #-}

gets :: MonadState s m => (s -> a) -> m a
gets f = get >>= \s -> return (f s)
{-# INLINE gets #-}

instance Monad m => MonadState s (LazyState.StateT s m) where
  get = LazyState.get
  put = LazyState.put
  state = LazyState.state

instance Monad m => MonadState s (StrictState.StateT s m) where
  get = StrictState.get
  put = StrictState.put
  state = StrictState.state

instance (Monoid w, Monad m) => MonadState s (LazyRWS.RWST r w s m) where
  get = LazyRWS.get
  put = LazyRWS.put
  state = LazyRWS.state

instance (Monoid w, Monad m) => MonadState s (StrictRWS.RWST r w s m) where
  get = StrictRWS.get
  put = StrictRWS.put
  state = StrictRWS.state

instance MonadState s m => MonadState s (Cont.ContT r m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance MonadState s m => MonadState s (Except.ExceptT e m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance MonadState s m => MonadState s (Identity.IdentityT m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance MonadState s m => MonadState s (Maybe.MaybeT m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance MonadState s m => MonadState s (Reader.ReaderT r m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance (Monoid w, MonadState s m) => MonadState s (LazyWriter.WriterT w m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance (Monoid w, MonadState s m) => MonadState s (StrictWriter.WriterT w m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance (Error.Error e, MonadState s m) => MonadState s (Error.ErrorT e m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)

instance MonadState s m => MonadState s (List.ListT m) where
  get = lift get
  put s = lift (put s)
  state step = lift (state step)
