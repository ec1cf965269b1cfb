{-# LANGUAGE MagicHash, ScopedTypeVariables, TypeFamilies, UnboxedTuples, UndecidableInstances #-}
-- | Monads that can run the primitive operations on a state token.
module Control.Monad.Primitive
  ( PrimMonad (..), PrimBase (..), MonadPrim, MonadPrimBase, RealWorld, primitive_
  , liftPrim, primToPrim, primToIO, primToST, ioToPrim, stToPrim
  , unsafePrimToPrim, unsafePrimToIO, unsafePrimToST, unsafeIOToPrim, unsafeSTToPrim
  , unsafeInlinePrim, unsafeInlineIO, unsafeInlineST
  , touch, evalPrim, unsafeInterleave, unsafeDupableInterleave, noDuplicate
  ) where

import qualified Control.Monad.ST.Lazy as Lazy
import Control.Monad.Trans.Accum (AccumT)
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Identity (IdentityT (..))
import Control.Monad.Trans.Maybe (MaybeT)
import qualified Control.Monad.Trans.RWS.CPS as CPS
import qualified Control.Monad.Trans.RWS.Lazy as Lazy
import qualified Control.Monad.Trans.RWS.Strict as Strict
import Control.Monad.Trans.Reader (ReaderT)
import Control.Monad.Trans.Select (SelectT)
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.CPS as CPS
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict
import GHC.Base (IO (..), RealWorld, State#, seq#, touch#, unIO)
import GHC.IO (unsafeDupablePerformIO, unsafeIOToST, unsafeSTToIO)
import GHC.ST (ST (..), unsafeInterleaveST)

-- | 'IO', 'ST', and transformers over them.
class Monad m => PrimMonad m where
  type PrimState m
  primitive :: (State# (PrimState m) -> (# State# (PrimState m), a #)) -> m a

-- | Monads that are nothing but a function of the token.
class PrimMonad m => PrimBase m where
  internal :: m a -> State# (PrimState m) -> (# State# (PrimState m), a #)

type MonadPrim s m = (PrimMonad m, s ~ PrimState m)

type MonadPrimBase s m = (PrimBase m, s ~ PrimState m)

instance PrimMonad IO where
  type PrimState IO = RealWorld
  primitive = IO

instance PrimBase IO where
  internal = unIO

instance PrimMonad (ST s) where
  type PrimState (ST s) = s
  primitive = ST

instance PrimBase (ST s) where
  internal (ST action) = action

instance PrimMonad (Lazy.ST s) where
  type PrimState (Lazy.ST s) = s
  primitive = Lazy.strictToLazyST . ST

instance PrimBase (Lazy.ST s) where
  internal = internal . Lazy.lazyToStrictST

instance PrimBase m => PrimBase (IdentityT m) where
  internal (IdentityT action) = internal action

-- | An operation with no result.
primitive_ :: PrimMonad m => (State# (PrimState m) -> State# (PrimState m)) -> m ()
primitive_ action = primitive (\s -> case action s of t -> (# t, () #))
{-# INLINE primitive_ #-}

liftPrim, primToPrim :: (PrimBase m1, PrimMonad m2, PrimState m1 ~ PrimState m2) => m1 a -> m2 a
liftPrim = primToPrim
primToPrim action = primitive (\s -> internal action s)

primToIO :: (PrimBase m, PrimState m ~ RealWorld) => m a -> IO a
primToIO = primToPrim

primToST :: PrimBase m => m a -> ST (PrimState m) a
primToST = primToPrim

ioToPrim :: (PrimMonad m, PrimState m ~ RealWorld) => IO a -> m a
ioToPrim = primToPrim

stToPrim :: PrimMonad m => ST (PrimState m) a -> m a
stToPrim = primToPrim

-- | These change the state thread.
unsafePrimToPrim :: (PrimBase m1, PrimMonad m2) => m1 a -> m2 a
unsafePrimToPrim action = unsafeIOToPrim (unsafePrimToIO action)

unsafePrimToIO :: PrimBase m => m a -> IO a
unsafePrimToIO action = unsafeSTToIO (primToST action)

unsafePrimToST :: PrimBase m => m a -> ST s a
unsafePrimToST = unsafePrimToPrim

unsafeIOToPrim :: PrimMonad m => IO a -> m a
unsafeIOToPrim action = stToPrim (unsafeIOToST action)

unsafeSTToPrim :: PrimMonad m => ST s a -> m a
unsafeSTToPrim = unsafePrimToPrim

unsafeInlinePrim :: PrimBase m => m a -> a
unsafeInlinePrim action = unsafeInlineIO (unsafePrimToIO action)

unsafeInlineIO :: IO a -> a
unsafeInlineIO = unsafeDupablePerformIO

unsafeInlineST :: ST s a -> a
unsafeInlineST = unsafeInlinePrim

-- | Keeps a value alive until here.
touch :: PrimMonad m => a -> m ()
touch x = primitive_ (\s -> touch# x s)

-- | Evaluates at this point in the order of effects.
evalPrim :: forall a m. PrimMonad m => a -> m a
evalPrim x = primitive (\s -> seq# x s)

-- | Puts an action off until its result is demanded.
unsafeInterleave, unsafeDupableInterleave :: PrimBase m => m a -> m a
unsafeInterleave action = stToPrim (unsafeInterleaveST (primToST action))
unsafeDupableInterleave = unsafeInterleave

-- | With one thread, no thunk is ever evaluated twice, so there is nothing to prevent.
noDuplicate :: PrimMonad m => m ()
noDuplicate = return ()

instance PrimMonad m => PrimMonad (ContT r m) where
  type PrimState (ContT r m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (ExceptT e m) where
  type PrimState (ExceptT e m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (IdentityT m) where
  type PrimState (IdentityT m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (MaybeT m) where
  type PrimState (MaybeT m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (ReaderT r m) where
  type PrimState (ReaderT r m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (Lazy.StateT s m) where
  type PrimState (Lazy.StateT s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Lazy.WriterT w m) where
  type PrimState (Lazy.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Lazy.RWST r w s m) where
  type PrimState (Lazy.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (Strict.StateT s m) where
  type PrimState (Strict.StateT s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Strict.WriterT w m) where
  type PrimState (Strict.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Strict.RWST r w s m) where
  type PrimState (Strict.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (AccumT w m) where
  type PrimState (AccumT w m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (SelectT r m) where
  type PrimState (SelectT r m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (CPS.WriterT w m) where
  type PrimState (CPS.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (CPS.RWST r w s m) where
  type PrimState (CPS.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)
