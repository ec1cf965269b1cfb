-- | Computations that are given what comes after them.
module Control.Monad.Trans.Cont
  ( Cont, cont, runCont, evalCont, mapCont, withCont, reset, shift, ContT (..), evalContT, mapContT,
    withContT, callCC, resetT, shiftT, liftLocal
  ) where

import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\k -> Identity (f (runIdentity . k)))

runCont :: Cont r a -> (a -> r) -> r
runCont m k = runIdentity (runContT m (Identity . k))

evalContT :: Monad m => ContT r m r -> m r
evalContT m = runContT m return

evalCont :: Cont r r -> r
evalCont m = runCont m id

-- | Changes the final result.
mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f m = ContT (\k -> f (runContT m k))

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont f = mapContT (fmap f)

-- | Changes the continuation.
withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f m = ContT (\k -> runContT m (f k))

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f m = cont (\k -> runCont m (f k))

-- | Gives a computation a way to leave at once with a result.
callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC body = ContT (\k -> runContT (body (\a -> ContT (\_ -> k a))) k)
{-# INLINE callCC #-}

-- | Marks how far the continuation of a 'shiftT' inside reaches.
resetT :: Monad m => ContT r m r -> ContT q m r
resetT m = lift (evalContT m)

reset :: Cont r r -> Cont q r
reset = resetT

-- | Captures the continuation up to the nearest 'resetT'.
shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT body = ContT (\k -> evalContT (body k))

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift body = cont (\k -> evalCont (body k))

-- | Given @ask@ and @local@ of the inner monad. The continuation gets the old environment back.
liftLocal :: Monad m => m e -> ((e -> e) -> m r -> m r) -> (e -> e) -> ContT r m a -> ContT r m a
liftLocal ask local f m = ContT (\k -> ask >>= \old -> local f (runContT m (local (const old) . k)))

instance Functor (ContT r m) where
  fmap f m = ContT (\k -> runContT m (\a -> k (f a)))
  {-# INLINE fmap #-}

instance Applicative (ContT r m) where
  pure a = ContT (\k -> k a)
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> fmap f ma
  {-# INLINE (<*>) #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad (ContT r m) where
  m >>= next = ContT (\k -> runContT m (\a -> runContT (next a) k))
  {-# INLINE (>>=) #-}

instance MonadFail m => MonadFail (ContT r m) where
  fail message = ContT (\_ -> fail message)

instance MonadTrans (ContT r) where
  lift m = ContT (\k -> m >>= k)
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (ContT r m) where
  liftIO action = lift (liftIO action)
