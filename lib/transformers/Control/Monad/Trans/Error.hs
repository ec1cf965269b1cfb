{-# LANGUAGE CPP #-}
-- | The forerunner of @ExceptT@, whose errors can be made from a message.
module Control.Monad.Trans.Error
  ( Error (..), ErrorList (..), ErrorT (..), mapErrorT, throwError, catchError, liftCallCC,
    liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..), catchE, runExceptT)
import qualified Control.Monad.Trans.Except as Except
import Data.Functor.Classes
import Data.Functor.Contravariant

class Error e where
  noMsg :: e
  strMsg :: String -> e
  noMsg = strMsg ""
  strMsg _ = noMsg

-- | The elements of lists that are errors, so that 'String' can be one.
class ErrorList a where
  listMsg :: String -> [a]

instance ErrorList Char where
  listMsg = id

instance ErrorList a => Error [a] where
  strMsg = listMsg

instance Error IOError where
  strMsg = userError

instance Error e => Alternative (Either e) where
  empty = Left noMsg
  (<|>) = (<>)

instance Error e => MonadPlus (Either e)

newtype ErrorT e m a = ErrorT {runErrorT :: m (Either e a)}

asExcept :: ErrorT e m a -> ExceptT e m a
asExcept = ExceptT . runErrorT

fromExcept :: ExceptT e m a -> ErrorT e m a
fromExcept = ErrorT . runExceptT

mapErrorT :: (m (Either e a) -> n (Either f b)) -> ErrorT e m a -> ErrorT f n b
mapErrorT f = ErrorT . f . runErrorT

throwError :: Monad m => e -> ErrorT e m a
throwError = ErrorT . return . Left

catchError :: Monad m => ErrorT e m a -> (e -> ErrorT e m a) -> ErrorT e m a
catchError m handler = fromExcept (catchE (asExcept m) (asExcept . handler))

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ErrorT e m) a b
liftCallCC callCC body = fromExcept (Except.liftCallCC callCC (\exit -> asExcept (body (fromExcept . exit))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ErrorT e m) a
liftListen listen = fromExcept . Except.liftListen listen . asExcept

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ErrorT e m) a
liftPass pass = fromExcept . Except.liftPass pass . asExcept

instance Monad m => Applicative (ErrorT e m) where
  pure = fromExcept . pure
  mf <*> ma = fromExcept (asExcept mf <*> asExcept ma)

instance (Monad m, Error e) => Monad (ErrorT e m) where
  m >>= next = fromExcept (asExcept m >>= asExcept . next)
  {-# INLINE (>>=) #-}

instance (Monad m, Error e) => MonadFail (ErrorT e m) where
  fail = throwError . strMsg

-- | The first success, or else the last error.
instance (Monad m, Error e) => Alternative (ErrorT e m) where
  empty = throwError noMsg
  first <|> second = catchError first (const second)

instance (Monad m, Error e) => MonadPlus (ErrorT e m)

instance (MonadFix m, Error e) => MonadFix (ErrorT e m) where
  mfix f = fromExcept (mfix (asExcept . f))

instance MonadTrans (ErrorT e) where
  lift = fromExcept . lift

instance (MonadIO m, Error e) => MonadIO (ErrorT e m) where
  liftIO = lift . liftIO

#define NAME ErrorT
#define SPELLING "ErrorT"
#define TYPE ErrorT e
#define GIVEN(C) C e,
#include "Control/Monad/Trans/Layered.inc"
