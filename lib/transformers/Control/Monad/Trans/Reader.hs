-- | Computations that read a shared environment.
module Control.Monad.Trans.Reader
  ( Reader, reader, runReader, mapReader, withReader, ReaderT (..), mapReaderT, withReaderT, ask,
    local, asks, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

runReader :: Reader r a -> r -> a
runReader m r = runIdentity (runReaderT m r)

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f m = ReaderT (\r -> f (runReaderT m r))
{-# INLINE mapReaderT #-}

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

-- | Runs a computation in a changed environment.
withReaderT :: (q -> r) -> ReaderT r m a -> ReaderT q m a
withReaderT f m = ReaderT (\r -> runReaderT m (f r))
{-# INLINE withReaderT #-}

withReader :: (q -> r) -> Reader r a -> Reader q a
withReader = withReaderT

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

ask :: Monad m => ReaderT r m r
ask = ReaderT return

reader, asks :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (\r -> return (f r))
asks = reader

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC body = ReaderT (\r -> callCC (\exit -> runReaderT (body (ignoring . exit)) r))

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch m handler = ReaderT (\r -> catch (runReaderT m r) (\e -> runReaderT (handler e) r))

ignoring :: m a -> ReaderT r m a
ignoring m = ReaderT (\_ -> m)

-- | Gives two computations the same environment.
both :: (m a -> m b -> m c) -> ReaderT r m a -> ReaderT r m b -> ReaderT r m c
both combine first second = ReaderT (\r -> combine (runReaderT first r) (runReaderT second r))
{-# INLINE both #-}

instance Functor m => Functor (ReaderT r m) where
  fmap f m = mapReaderT (fmap f) m
  {-# INLINE fmap #-}

instance Applicative m => Applicative (ReaderT r m) where
  pure a = ignoring (pure a)
  {-# INLINE pure #-}
  mf <*> ma = both (<*>) mf ma
  {-# INLINE (<*>) #-}
  first *> second = both (*>) first second
  {-# INLINE (*>) #-}
  first <* second = both (<*) first second
  liftA2 f first second = both (liftA2 f) first second

instance Monad m => Monad (ReaderT r m) where
  m >>= next = ReaderT (\r -> runReaderT m r >>= \a -> runReaderT (next a) r)
  {-# INLINE (>>=) #-}
  first >> second = both (>>) first second
  {-# INLINE (>>) #-}

instance Alternative m => Alternative (ReaderT r m) where
  empty = ignoring empty
  first <|> second = both (<|>) first second

instance MonadPlus m => MonadPlus (ReaderT r m) where
  mzero = ignoring mzero
  mplus first second = both mplus first second

instance MonadFail m => MonadFail (ReaderT r m) where
  fail message = ignoring (fail message)

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\a -> runReaderT (f a) r))

instance MonadTrans (ReaderT r) where
  lift = ignoring

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO action = ignoring (liftIO action)

instance MonadZip m => MonadZip (ReaderT r m) where
  mzipWith f = both (mzipWith f)

instance Contravariant m => Contravariant (ReaderT r m) where
  contramap f = mapReaderT (contramap f)
