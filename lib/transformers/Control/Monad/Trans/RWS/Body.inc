-- The lazy and the strict RWST, which differ only in how MATCH matches the outcome of a step.

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws = step

step :: Monad m => (r -> s -> (a, s, w)) -> RWST r w s m a
step f = RWST (\r s -> return (f r s))
{-# INLINE step #-}

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS m r s = runIdentity (runRWST m r s)

-- | The result and the output.
evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = runRWST m r s >>= \ MATCH((a, _, w)) -> return (a, w)

-- | The final state and the output.
execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST m r s = runRWST m r s >>= \ MATCH((_, t, w)) -> return (t, w)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = case runRWS m r s of (a, _, w) -> (a, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS m r s = case runRWS m r s of (_, t, w) -> (t, w)

mapRWST :: (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f m = RWST (\r s -> f (runRWST m r s))
{-# INLINE mapRWST #-}

mapRWS :: ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS f = mapRWST (fmap f)

-- | Changes the environment and the state before a computation.
withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f m = RWST (\r s -> uncurry (runRWST m) (f r s))

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = asks id

reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = step (\r s -> (f r, s, mempty))
asks = reader

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (\r s -> runRWST m (f r) s)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (a, w) = step (\_ s -> (a, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (liftM (\ MATCH((a, s, w)) -> ((a, f w), s, w)))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (liftM (\ MATCH(((a, f), s, w)) -> (a, s, f w)))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = mapRWST (liftM (\ MATCH((a, s, w)) -> (a, s, f w)))

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> case f s of MATCH((a, t)) -> return (a, t, mempty))

get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = step (\_ s -> (f s, s, mempty))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put s = modify (const s)

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = step (\_ s -> ((), f s, mempty))

-- | On leaving early, the first of these restores the state and the second keeps it.
liftCallCC, liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body =
  RWST (\r s -> callCC (\exit -> runRWST (body (\a -> RWST (\_ _ -> exit (a, s, mempty)))) r s))
liftCallCC' callCC body =
  RWST (\r s -> callCC (\exit -> runRWST (body (\a -> RWST (\_ t -> exit (a, t, mempty)))) r s))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler = RWST (\r s -> catch (runRWST m r s) (\e -> runRWST (handler e) r s))

instance Functor m => Functor (RWST r w s m) where
  fmap f m = mapRWST (fmap (\ MATCH((a, s, w)) -> (f a, s, w))) m
  {-# INLINE fmap #-}

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure a = step (\_ s -> (a, s, mempty))
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> fmap f ma
  {-# INLINE (<*>) #-}

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  m >>= next = RWST $ \r s -> runRWST m r s >>= \ MATCH((a, t, v)) ->
    runRWST (next a) r t >>= \ MATCH((b, u, w)) -> return (b, u, v `mappend` w)
  {-# INLINE (>>=) #-}

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  first <|> second = RWST (\r s -> runRWST first r s `mplus` runRWST second r s)

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail message = RWST (\_ _ -> fail message)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(a, _, _) -> runRWST (f a) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift m = RWST (\_ s -> m >>= \a -> return (a, s, mempty))
  {-# INLINE lift #-}

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO action = lift (liftIO action)

instance Contravariant m => Contravariant (RWST r w s m) where
  contramap f = mapRWST (contramap (\ MATCH((a, s, w)) -> (f a, s, w)))
