-- | Computations with an output that is evaluated as it grows, so they run in constant space.
module Control.Monad.Trans.Writer.CPS
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT, writerT, runWriterT, execWriterT,
    mapWriterT, tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.State.Strict (StateT (..))
import qualified Control.Monad.Trans.State.Strict as State
import Data.Functor.Identity

-- | The state is the output so far.
newtype WriterT w m a = WriterT {appending :: StateT w m a}
  deriving (Functor, Applicative, Monad, Alternative, MonadPlus, MonadFail, MonadFix, MonadIO)

type Writer w = WriterT w Identity

instance MonadTrans (WriterT w) where
  lift m = WriterT (lift m)

append :: Monoid w => w -> (a, w) -> (a, w)
append before (a, w) = let !after = before `mappend` w in (a, after)

writerT :: (Functor m, Monoid w) => m (a, w) -> WriterT w m a
writerT m = WriterT (StateT (\before -> append before <$> m))

writer :: (Monoid w, Monad m) => (a, w) -> WriterT w m a
writer outcome = WriterT (StateT (\before -> return $! append before outcome))
{-# INLINE writer #-}

tell :: (Monoid w, Monad m) => w -> WriterT w m ()
tell w = writer ((), w)
{-# INLINE tell #-}

runWriterT :: Monoid w => WriterT w m a -> m (a, w)
runWriterT m = runStateT (appending m) mempty

runWriter :: Monoid w => Writer w a -> (a, w)
runWriter m = runIdentity (runWriterT m)

-- | The output alone.
execWriterT :: (Monad m, Monoid w) => WriterT w m a -> m w
execWriterT m = State.execStateT (appending m) mempty

execWriter :: Monoid w => Writer w a -> w
execWriter m = snd (runWriter m)

mapWriterT :: (Monad n, Monoid w, Monoid v) => (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f m = lift (f (runWriterT m)) >>= writer

mapWriter :: (Monoid w, Monoid v) => ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter f = mapWriterT (fmap f)

-- | Adds a computation's output to its result.
listen :: (Monoid w, Monad m) => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\(a, w) -> ((a, f w), w)))

-- | Changes a computation's output with the function that it gives.
pass :: (Monoid w, Monoid v, Monad m) => WriterT w m (a, w -> v) -> WriterT v m a
pass = mapWriterT (fmap (\((a, f), w) -> (a, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = mapWriterT (fmap (fmap f))

liftCallCC :: CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (State.liftCallCC callCC (\exit -> appending (body (WriterT . exit))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (State.liftCatch catch (appending m) (appending . handler))
