-- | An environment, a state, and an output that is evaluated as it grows.
module Control.Monad.Trans.RWS.CPS
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, RWST, rwsT, runRWST, evalRWST, execRWST,
    mapRWST, withRWST, reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state,
    get, put, modify, gets, liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Identity

-- | The third argument is the output so far.
newtype RWST r w s m a = RWST {continue :: r -> s -> w -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

append :: Monoid w => w -> (a, s, w) -> (a, s, w)
append before (a, s, w) = let !after = before `mappend` w in (a, s, after)

rwsT :: (Functor m, Monoid w) => (r -> s -> m (a, s, w)) -> RWST r w s m a
rwsT f = RWST (\r s w -> append w <$> f r s)

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = rwsT (\r s -> Identity (f r s))

runRWST :: Monoid w => RWST r w s m a -> r -> s -> m (a, s, w)
runRWST m r s = continue m r s mempty

runRWS :: Monoid w => RWS r w s a -> r -> s -> (a, s, w)
runRWS m r s = runIdentity (runRWST m r s)

-- | The result and the output.
evalRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = runRWST m r s >>= \(a, _, w) -> return (a, w)

-- | The final state and the output.
execRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (s, w)
execRWST m r s = runRWST m r s >>= \(_, t, w) -> return (t, w)

evalRWS :: Monoid w => RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = runIdentity (evalRWST m r s)

execRWS :: Monoid w => RWS r w s a -> r -> s -> (s, w)
execRWS m r s = runIdentity (execRWST m r s)

mapRWST :: (Monad n, Monoid w, Monoid v)
        => (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f m = RWST (\r s w -> f (runRWST m r s) >>= \outcome -> return $! append w outcome)

mapRWS :: (Monoid w, Monoid v) => ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS f = mapRWST (fmap f)

-- | Changes the environment and the state before a computation.
withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f m = RWST (\r s -> uncurry (continue m) (f r s))

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

ask :: Monad m => RWST r w s m r
ask = asks id

reader, asks :: Monad m => (r -> a) -> RWST r w s m a
reader f = RWST (\r s w -> return (f r, s, w))
asks = reader

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (\r -> continue m (f r))

writer :: (Monoid w, Monad m) => (a, w) -> RWST r w s m a
writer (a, more) = RWST (\_ s w -> return $! append w (a, s, more))

tell :: (Monoid w, Monad m) => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: (Monoid w, Monad m) => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\(a, s, w) -> ((a, f w), s, w)))

pass :: (Monoid w, Monoid v, Monad m) => RWST r w s m (a, w -> v) -> RWST r v s m a
pass = mapRWST (fmap (\((a, f), s, w) -> (a, s, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = mapRWST (fmap (\(a, s, w) -> (a, s, f w)))

state :: Monad m => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s w -> case f s of (a, t) -> return (a, t, w))
{-# INLINE state #-}

get :: Monad m => RWST r w s m s
get = gets id

gets :: Monad m => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> RWST r w s m ()
put s = modify (const s)

modify :: Monad m => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

-- | On leaving early, the first of these restores the state and the second keeps it.
liftCallCC, liftCallCC' :: CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body =
  RWST (\r s w -> callCC (\exit -> continue (body (\a -> RWST (\_ _ _ -> exit (a, s, w)))) r s w))
liftCallCC' callCC body =
  RWST (\r s w -> callCC (\exit -> continue (body (\a -> RWST (\_ t _ -> exit (a, t, w)))) r s w))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler =
  RWST (\r s w -> catch (continue m r s w) (\e -> continue (handler e) r s w))

instance Functor m => Functor (RWST r w s m) where
  fmap f m = RWST (\r s w -> (\(a, t, v) -> (f a, t, v)) <$> continue m r s w)
  {-# INLINE fmap #-}

instance Monad m => Applicative (RWST r w s m) where
  pure a = state (\s -> (a, s))
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> fmap f ma
  {-# INLINE (<*>) #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad m => Monad (RWST r w s m) where
  m >>= next = RWST (\r s w -> continue m r s w >>= \(a, t, v) -> continue (next a) r t v)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (RWST r w s m) where
  empty = RWST (\_ _ _ -> mzero)
  first <|> second = RWST (\r s w -> continue first r s w `mplus` continue second r s w)

instance MonadPlus m => MonadPlus (RWST r w s m)

instance MonadFail m => MonadFail (RWST r w s m) where
  fail message = lift (fail message)

instance MonadFix m => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s w -> mfix (\ ~(a, _, _) -> continue (f a) r s w))

instance MonadTrans (RWST r w s) where
  lift m = RWST (\_ s w -> m >>= \a -> return (a, s, w))
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (RWST r w s m) where
  liftIO action = lift (liftIO action)
