-- The lazy and the strict StateT, which differ only in how MATCH matches the outcome of a step.

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

runState :: State s a -> s -> (a, s)
runState m s = runIdentity (runStateT m s)

-- | The result alone.
evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT m s = runStateT m s >>= \ MATCH((a, _)) -> return a
{-# INLINE evalStateT #-}

-- | The final state alone.
execStateT :: Monad m => StateT s m a -> s -> m s
execStateT m s = runStateT m s >>= \ MATCH((_, t)) -> return t
{-# INLINE execStateT #-}

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

execState :: State s a -> s -> s
execState m s = snd (runState m s)

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f m = StateT (\s -> f (runStateT m s))
{-# INLINE mapStateT #-}

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f = mapStateT (fmap f)

-- | Changes the state before a computation.
withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f m = StateT (\s -> runStateT m (f s))

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

state :: Monad m => (s -> (a, s)) -> StateT s m a
state step = StateT (\s -> return (step s))
{-# INLINE state #-}

get :: Monad m => StateT s m s
get = state (\s -> (s, s))

gets :: Monad m => (s -> a) -> StateT s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> StateT s m ()
put s = state (\_ -> ((), s))

-- | The second of these evaluates the new state.
modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s
{-# INLINE modify' #-}

-- | On leaving early, the first of these restores the state and the second keeps it.
liftCallCC, liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC callCC body =
  StateT (\s -> callCC (\exit -> runStateT (body (\a -> StateT (\_ -> exit (a, s)))) s))
liftCallCC' callCC body =
  StateT (\s -> callCC (\exit -> runStateT (body (\a -> StateT (\t -> exit (a, t)))) s))

-- | The handler starts from the state that the computation started from.
liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch m handler = StateT (\s -> catch (runStateT m s) (\e -> runStateT (handler e) s))

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen = mapStateT (\m -> listen m >>= \ MATCH(((a, s), w)) -> return ((a, w), s))

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass = mapStateT (\m -> pass (m >>= \ MATCH(((a, f), s)) -> return ((a, s), f)))

instance Functor m => Functor (StateT s m) where
  fmap f m = mapStateT (fmap (\ MATCH((a, s)) -> (f a, s))) m
  {-# INLINE fmap #-}

instance Monad m => Applicative (StateT s m) where
  pure a = state (\s -> (a, s))
  {-# INLINE pure #-}
  mf <*> ma = mf >>= \f -> ma >>= \a -> pure (f a)
  {-# INLINE (<*>) #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad m => Monad (StateT s m) where
  m >>= next = StateT (\s -> runStateT m s >>= \ MATCH((a, t)) -> runStateT (next a) t)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (\_ -> mzero)
  first <|> second = StateT (\s -> runStateT first s `mplus` runStateT second s)
  {-# INLINE (<|>) #-}

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFail m => MonadFail (StateT s m) where
  fail message = StateT (\_ -> fail message)

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\outcome -> runStateT (f (fst outcome)) s))

instance MonadTrans (StateT s) where
  lift m = StateT (\s -> m >>= \a -> return (a, s))
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (StateT s m) where
  liftIO action = lift (liftIO action)

instance Contravariant m => Contravariant (StateT s m) where
  contramap f = mapStateT (contramap (\ MATCH((a, s)) -> (f a, s)))
