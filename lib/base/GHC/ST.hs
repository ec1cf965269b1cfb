-- | The strict monad of local mutable state.
module GHC.ST (ST (..), STRep, runST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import Control.Monad.Fail
import GHC.Base
import GHC.Monoid
import GHC.Show

-- | A computation on the state of thread @s@.
newtype ST s a = ST (STRep s a)

type STRep s a = State# s -> (# State# s, a #)

-- | The result of a computation whose state nothing outside can see.
runST :: (forall s. ST s a) -> a
runST computation = case runRW# (unST computation) of (# _, result #) -> result
{-# INLINE runST #-}

unST :: ST s a -> STRep s a
unST (ST run) = run

-- | Puts a computation off until its result is needed.
unsafeInterleaveST, unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeInterleaveST (ST run) = ST (\s -> (# s, case run s of (# _, result #) -> result #))
unsafeDupableInterleaveST = unsafeInterleaveST
{-# NOINLINE unsafeInterleaveST #-}

instance Functor (ST s) where
  fmap f m = m >>= \x -> pure (f x)
  {-# INLINE fmap #-}

instance Applicative (ST s) where
  pure x = ST (\s -> (# s, x #))
  {-# INLINE pure #-}
  mf <*> mx = mf >>= \f -> fmap f mx
  {-# INLINE (<*>) #-}
  liftA2 f mx my = mx >>= \x -> fmap (f x) my
  {-# INLINE liftA2 #-}
  first *> second = first >>= \_ -> second
  {-# INLINE (*>) #-}

instance Monad (ST s) where
  ST run >>= k = ST (\s -> case run s of (# t, x #) -> unST (k x) t)
  {-# INLINE (>>=) #-}

instance MonadFail (ST s) where
  fail message = errorWithoutStackTrace message

instance Semigroup a => Semigroup (ST s a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ST s a) where
  mempty = pure mempty

instance Show (ST s a) where
  showsPrec _ _ = showString "<<ST action>>"
