{-# LANGUAGE CPP #-}

-- | Computations that may stop without a result.
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, hoistMaybe, maybeToExceptT, exceptToMaybeT, liftCallCC, liftCatch,
    liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..))
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Maybe (fromMaybe)

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f m = MaybeT (f (runMaybeT m))

hoistMaybe :: Applicative m => Maybe a -> MaybeT m a
hoistMaybe = MaybeT . pure

-- | Throws the given exception in place of stopping.
maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e (MaybeT m) = ExceptT (maybe (Left e) Right <$> m)

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT m) = MaybeT (either (const Nothing) Just <$> m)

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC body = MaybeT (callCC (\exit -> runMaybeT (body (MaybeT . exit . Just))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch m handler = MaybeT (catch (runMaybeT m) (runMaybeT . handler))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (\m -> listen m >>= \(outcome, w) -> return (fmap (, w) outcome))

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT (pass . liftM (maybe (Nothing, id) (\(a, f) -> (Just a, f))))

instance Monad m => Applicative (MaybeT m) where
  pure a = MaybeT (return (Just a))
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> ma >>= \a -> pure (f a)
  {-# INLINE (<*>) #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad m => Monad (MaybeT m) where
  m >>= next = MaybeT (runMaybeT m >>= \outcome -> case outcome of
    Nothing -> return Nothing
    Just a -> runMaybeT (next a))
  {-# INLINE (>>=) #-}

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  first <|> second = MaybeT (runMaybeT first >>= maybe (runMaybeT second) (return . Just))
  {-# INLINE (<|>) #-}

instance Monad m => MonadPlus (MaybeT m)

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe failed))
    where failed = errorWithoutStackTrace "mfix (MaybeT): inner computation returned Nothing"

instance MonadTrans MaybeT where
  lift m = MaybeT (liftM Just m)
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO action = lift (liftIO action)

instance MonadZip m => MonadZip (MaybeT m) where
  mzipWith f (MaybeT a) (MaybeT b) = MaybeT (mzipWith (liftA2 f) a b)

#define NAME MaybeT
#define SPELLING "MaybeT"
#define TYPE MaybeT
#define GIVEN(C)
#include "Control/Monad/Trans/Layered.inc"
