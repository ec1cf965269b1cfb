{-# LANGUAGE CPP #-}

-- | Computations that may stop with an exception of any type.
module Control.Monad.Trans.Except
  ( Except, except, runExcept, mapExcept, withExcept, ExceptT (..), runExceptT, mapExceptT,
    withExceptT, throwE, catchE, handleE, tryE, finallyE, liftCallCC, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype ExceptT e m a = ExceptT (m (Either e a))

type Except e = ExceptT e Identity

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT m) = m

runExcept :: Except e a -> Either e a
runExcept m = runIdentity (runExceptT m)

except :: Monad m => Either e a -> ExceptT e m a
except outcome = ExceptT (return outcome)

mapExceptT :: (m (Either e a) -> n (Either f b)) -> ExceptT e m a -> ExceptT f n b
mapExceptT f m = ExceptT (f (runExceptT m))

mapExcept :: (Either e a -> Either f b) -> Except e a -> Except f b
mapExcept f = mapExceptT (fmap f)

-- | Changes the exception, if there is one.
withExceptT :: Functor m => (e -> f) -> ExceptT e m a -> ExceptT f m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

withExcept :: (e -> f) -> Except e a -> Except f a
withExcept = withExceptT

throwE :: Monad m => e -> ExceptT e m a
throwE e = except (Left e)
{-# INLINE throwE #-}

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT f m a) -> ExceptT f m a
catchE m handler = ExceptT (runExceptT m >>= either (runExceptT . handler) (return . Right))
{-# INLINE catchE #-}

handleE :: Monad m => (e -> ExceptT f m a) -> ExceptT e m a -> ExceptT f m a
handleE = flip catchE

-- | The exception or the result, as a result.
tryE :: Monad m => ExceptT e m a -> ExceptT e m (Either e a)
tryE = lift . runExceptT

-- | Runs the second computation however the first ends.
finallyE :: Monad m => ExceptT e m a -> ExceptT e m () -> ExceptT e m a
finallyE m cleanUp = tryE m >>= \outcome -> cleanUp >> except outcome

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC body = ExceptT (callCC (\exit -> runExceptT (body (ExceptT . exit . Right))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (\m -> listen m >>= \(outcome, w) -> return (fmap (, w) outcome))

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT (pass . liftM (either (\e -> (Left e, id)) (\(a, f) -> (Right a, f))))

instance Monad m => Applicative (ExceptT e m) where
  pure a = except (Right a)
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> ma >>= \a -> pure (f a)
  {-# INLINE (<*>) #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad m => Monad (ExceptT e m) where
  m >>= next = ExceptT (runExceptT m >>= \outcome -> case outcome of
    Left e -> return (Left e)
    Right a -> runExceptT (next a))
  {-# INLINE (>>=) #-}

-- | The first success, or else all of the exceptions together.
instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  first <|> second = catchE first (\e -> withExceptT (mappend e) second)

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFail m => MonadFail (ExceptT e m) where
  fail message = ExceptT (fail message)

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . either (const failed) id))
    where failed = errorWithoutStackTrace "mfix (ExceptT): inner computation returned Left value"

instance MonadTrans (ExceptT e) where
  lift m = ExceptT (liftM Right m)
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO action = lift (liftIO action)

instance MonadZip m => MonadZip (ExceptT e m) where
  mzipWith f (ExceptT a) (ExceptT b) = ExceptT (mzipWith (liftA2 f) a b)

#define NAME ExceptT
#define SPELLING "ExceptT"
#define TYPE ExceptT e
#define GIVEN(C) C e,
#include "Control/Monad/Trans/Layered.inc"
