-- The lazy and the strict WriterT, which differ only in how MATCH matches the outcome of a step.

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

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}

type Writer w = WriterT w Identity

runWriter :: Writer w a -> (a, w)
runWriter m = runIdentity (runWriterT m)

-- | The output alone.
execWriterT :: Monad m => WriterT w m a -> m w
execWriterT m = runWriterT m >>= \ MATCH((_, w)) -> return w

execWriter :: Writer w a -> w
execWriter m = snd (runWriter m)

mapWriterT :: (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f m = WriterT (f (runWriterT m))

mapWriter :: ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter f = mapWriterT (fmap f)

writer :: Monad m => (a, w) -> WriterT w m a
writer outcome = WriterT (return outcome)

tell :: Monad m => w -> WriterT w m ()
tell w = writer ((), w)

rewrite :: Monad m => (a -> w -> (b, w)) -> WriterT w m a -> WriterT w m b
rewrite f m = WriterT (runWriterT m >>= \ MATCH((a, w)) -> return (f a w))
{-# INLINE rewrite #-}

-- | Adds a computation's output to its result.
listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = rewrite (\a w -> ((a, f w), w))

-- | Changes a computation's output with the function that it gives.
pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass m = WriterT (runWriterT m >>= \ MATCH(((a, f), w)) -> return (a, f w))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = rewrite (\a w -> (a, f w))

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (callCC (\exit -> runWriterT (body (\a -> WriterT (exit (a, mempty))))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (catch (runWriterT m) (runWriterT . handler))

joined :: Monoid w => (a -> b -> c) -> (a, w) -> (b, w) -> (c, w)
joined f MATCH((a, v)) MATCH((b, w)) = (f a b, v `mappend` w)
{-# INLINE joined #-}

instance Functor m => Functor (WriterT w m) where
  fmap f m = mapWriterT (fmap (\ MATCH((a, w)) -> (f a, w))) m
  {-# INLINE fmap #-}

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure a = WriterT (pure (a, mempty))
  {-# INLINE pure #-}
  mf <*> ma = WriterT (liftA2 (joined id) (runWriterT mf) (runWriterT ma))
  {-# INLINE (<*>) #-}

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  m >>= next = WriterT $ runWriterT m >>= \ MATCH((a, v)) ->
    runWriterT (next a) >>= \ MATCH((b, w)) -> return (b, v `mappend` w)
  {-# INLINE (>>=) #-}

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  first <|> second = WriterT (runWriterT first <|> runWriterT second)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m) where
  mzero = WriterT mzero
  mplus first second = WriterT (runWriterT first `mplus` runWriterT second)

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail message = WriterT (fail message)

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance Monoid w => MonadTrans (WriterT w) where
  lift m = WriterT (m >>= \a -> return (a, mempty))
  {-# INLINE lift #-}

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO action = lift (liftIO action)

instance (Monoid w, MonadZip m) => MonadZip (WriterT w m) where
  mzipWith f (WriterT a) (WriterT b) = WriterT (mzipWith (joined f) a b)

instance Contravariant m => Contravariant (WriterT w m) where
  contramap f = mapWriterT (contramap (\ MATCH((a, w)) -> (f a, w)))

instance Foldable m => Foldable (WriterT w m) where
  foldMap f (WriterT m) = foldMap (f . fst) m

instance Traversable m => Traversable (WriterT w m) where
  traverse f (WriterT m) = WriterT <$> traverse (\(a, w) -> (, w) <$> f a) m

instance (Eq w, Eq1 m) => Eq1 (WriterT w m) where
  liftEq same (WriterT a) (WriterT b) = liftEq (liftEq2 same (==)) a b

instance (Ord w, Ord1 m) => Ord1 (WriterT w m) where
  liftCompare order (WriterT a) (WriterT b) = liftCompare (liftCompare2 order compare) a b

instance (Show w, Show1 m) => Show1 (WriterT w m) where
  liftShowsPrec one list d (WriterT m) = showsUnaryWith (liftShowsPrec pair pairs) "WriterT" d m
    where
      pair = liftShowsPrec2 one list showsPrec showList
      pairs = liftShowList2 one list showsPrec showList

instance (Read w, Read1 m) => Read1 (WriterT w m) where
  liftReadsPrec one list = readsData (readsUnaryWith (liftReadsPrec pair pairs) "WriterT" WriterT)
    where
      pair = liftReadsPrec2 one list readsPrec readList
      pairs = liftReadList2 one list readsPrec readList

instance (Eq w, Eq1 m, Eq a) => Eq (WriterT w m a) where (==) = eq1
instance (Ord w, Ord1 m, Ord a) => Ord (WriterT w m a) where compare = compare1
instance (Show w, Show1 m, Show a) => Show (WriterT w m a) where showsPrec = showsPrec1
instance (Read w, Read1 m, Read a) => Read (WriterT w m a) where readsPrec = readsPrec1
