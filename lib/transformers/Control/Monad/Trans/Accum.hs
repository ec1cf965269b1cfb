-- | Computations with an output that they can also read.
module Control.Monad.Trans.Accum
  ( Accum, accum, runAccum, execAccum, evalAccum, mapAccum, AccumT (..), runAccumT, execAccumT,
    evalAccumT, mapAccumT, look, looks, add, liftCallCC, liftCallCC', liftCatch, liftListen,
    liftPass, readerToAccumT, writerToAccumT, accumToStateT
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State.Lazy (StateT (..))
import qualified Control.Monad.Trans.State.Lazy as State
import Control.Monad.Trans.Writer.Lazy (WriterT (..))
import Data.Functor.Identity

-- | From the output so far to the result and what is added.
newtype AccumT w m a = AccumT (w -> m (a, w))

type Accum w = AccumT w Identity

accum :: Monad m => (w -> (a, w)) -> AccumT w m a
accum f = AccumT (return . f)

runAccumT :: AccumT w m a -> w -> m (a, w)
runAccumT (AccumT f) = f

execAccumT :: Monad m => AccumT w m a -> w -> m w
execAccumT m w = liftM snd (runAccumT m w)

evalAccumT :: (Monad m, Monoid w) => AccumT w m a -> w -> m a
evalAccumT m w = liftM fst (runAccumT m w)

mapAccumT :: (m (a, w) -> n (b, w)) -> AccumT w m a -> AccumT w n b
mapAccumT f m = AccumT (f . runAccumT m)

runAccum :: Accum w a -> w -> (a, w)
runAccum m = runIdentity . runAccumT m

execAccum :: Accum w a -> w -> w
execAccum m = snd . runAccum m

evalAccum :: Monoid w => Accum w a -> w -> a
evalAccum m = fst . runAccum m

mapAccum :: ((a, w) -> (b, w)) -> Accum w a -> Accum w b
mapAccum f = mapAccumT (fmap f)

look :: (Monoid w, Monad m) => AccumT w m w
look = looks id

looks :: (Monoid w, Monad m) => (w -> a) -> AccumT w m a
looks f = accum (\w -> (f w, mempty))

add :: Monad m => w -> AccumT w m ()
add w = accum (const ((), w))

-- | These operations are lifted just as for a state.
asState :: AccumT w m a -> StateT w m a
asState = StateT . runAccumT

fromState :: StateT w m a -> AccumT w m a
fromState = AccumT . runStateT

liftCallCC, liftCallCC' :: CallCC m (a, w) (b, w) -> CallCC (AccumT w m) a b
liftCallCC callCC body = fromState (State.liftCallCC callCC (\exit -> asState (body (fromState . exit))))
liftCallCC' callCC body = fromState (State.liftCallCC' callCC (\exit -> asState (body (fromState . exit))))

liftCatch :: Catch e m (a, w) -> Catch e (AccumT w m) a
liftCatch catch m handler = fromState (State.liftCatch catch (asState m) (asState . handler))

liftListen :: Monad m => Listen w m (a, s) -> Listen w (AccumT s m) a
liftListen listen = fromState . State.liftListen listen . asState

liftPass :: Monad m => Pass w m (a, s) -> Pass w (AccumT s m) a
liftPass pass = fromState . State.liftPass pass . asState

readerToAccumT :: (Functor m, Monoid w) => ReaderT w m a -> AccumT w m a
readerToAccumT (ReaderT f) = AccumT (fmap (, mempty) . f)

writerToAccumT :: WriterT w m a -> AccumT w m a
writerToAccumT (WriterT m) = AccumT (const m)

accumToStateT :: (Functor m, Monoid w) => AccumT w m a -> StateT w m a
accumToStateT m = StateT (\w -> (\ ~(a, more) -> (a, w `mappend` more)) <$> runAccumT m w)

instance Functor m => Functor (AccumT w m) where
  fmap f = fromState . fmap f . asState

instance (Monoid w, Monad m) => Applicative (AccumT w m) where
  pure a = looks (const a)
  mf <*> ma = mf >>= \f -> fmap f ma

instance (Monoid w, Monad m) => Monad (AccumT w m) where
  m >>= next = AccumT $ \w -> do
    ~(a, first) <- runAccumT m w
    ~(b, second) <- runAccumT (next a) (w `mappend` first)
    return (b, first `mappend` second)

instance (Monoid w, MonadPlus m) => Alternative (AccumT w m) where
  empty = fromState empty
  first <|> second = fromState (asState first <|> asState second)

instance (Monoid w, MonadPlus m) => MonadPlus (AccumT w m)

instance (Monoid w, MonadFail m) => MonadFail (AccumT w m) where
  fail = fromState . fail

instance (Monoid w, MonadFix m) => MonadFix (AccumT w m) where
  mfix f = fromState (mfix (asState . f))

instance Monoid w => MonadTrans (AccumT w) where
  lift m = AccumT (\_ -> liftM (, mempty) m)

instance (Monoid w, MonadIO m) => MonadIO (AccumT w m) where
  liftIO action = lift (liftIO action)
