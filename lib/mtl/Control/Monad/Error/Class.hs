{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The class of monads that can throw and catch an error.
module Control.Monad.Error.Class
  ( MonadError (..), liftEither, tryError, withError, handleError, mapError, modifyError, Error (..)
  ) where

import Control.Exception (IOException, catch)
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Error (Error (..))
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

class Monad m => MonadError e m | m -> e where
  throwError :: e -> m a
  catchError :: m a -> (e -> m a) -> m a

liftEither :: MonadError e m => Either e a -> m a
liftEither = either throwError return

-- | The error or the result, as a result.
tryError :: MonadError e m => m a -> m (Either e a)
tryError m = catchError (fmap Right m) (return . Left)

-- | Changes the error, if there is one.
withError :: MonadError e m => (e -> e) -> m a -> m a
withError f m = catchError m (throwError . f)

handleError :: MonadError e m => (e -> m a) -> m a -> m a
handleError = flip catchError

mapError :: (MonadError e m, MonadError f n) => (m (Either e a) -> n (Either f b)) -> m a -> n b
mapError f m = f (tryError m) >>= liftEither

-- | Runs a computation with errors of another type, and throws them as this monad's.
modifyError :: MonadError f m => (e -> f) -> Except.ExceptT e m a -> m a
modifyError f m = Except.runExceptT m >>= either (throwError . f) return

instance MonadError IOException IO where
  throwError = ioError
  catchError = catch

instance MonadError () Maybe where
  throwError () = Nothing
  catchError m handler = maybe (handler ()) Just m

instance MonadError e (Either e) where
  throwError = Left
  catchError m handler = either handler Right m

instance Monad m => MonadError e (Except.ExceptT e m) where
  throwError = Except.throwE
  catchError = Except.catchE

instance MonadError e m => MonadError e (Identity.IdentityT m) where
  throwError e = lift (throwError e)
  catchError m handler = Identity.liftCatch catchError m handler

instance MonadError e m => MonadError e (Maybe.MaybeT m) where
  throwError e = lift (throwError e)
  catchError m handler = Maybe.liftCatch catchError m handler

instance MonadError e m => MonadError e (Reader.ReaderT r m) where
  throwError e = lift (throwError e)
  catchError m handler = Reader.liftCatch catchError m handler

instance MonadError e m => MonadError e (LazyState.StateT s m) where
  throwError e = lift (throwError e)
  catchError m handler = LazyState.liftCatch catchError m handler

instance MonadError e m => MonadError e (StrictState.StateT s m) where
  throwError e = lift (throwError e)
  catchError m handler = StrictState.liftCatch catchError m handler

instance (Monoid w, MonadError e m) => MonadError e (LazyWriter.WriterT w m) where
  throwError e = lift (throwError e)
  catchError m handler = LazyWriter.liftCatch catchError m handler

instance (Monoid w, MonadError e m) => MonadError e (StrictWriter.WriterT w m) where
  throwError e = lift (throwError e)
  catchError m handler = StrictWriter.liftCatch catchError m handler

instance (Monoid w, MonadError e m) => MonadError e (LazyRWS.RWST r w s m) where
  throwError e = lift (throwError e)
  catchError m handler = LazyRWS.liftCatch catchError m handler

instance (Monoid w, MonadError e m) => MonadError e (StrictRWS.RWST r w s m) where
  throwError e = lift (throwError e)
  catchError m handler = StrictRWS.liftCatch catchError m handler

instance (Monad m, Error e) => MonadError e (Error.ErrorT e m) where
  throwError = Error.throwError
  catchError = Error.catchError

instance MonadError e m => MonadError e (List.ListT m) where
  throwError e = lift (throwError e)
  catchError m handler = List.liftCatch catchError m handler
