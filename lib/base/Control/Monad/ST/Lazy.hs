-- | Local mutable state whose effects happen only when something depends on them.
module Control.Monad.ST.Lazy
  ( ST, RealWorld, runST, fixST, strictToLazyST, lazyToStrictST, stToIO
  ) where

import Control.Monad.Fix
import GHC.Base (RealWorld, State#, runRW#)
import qualified GHC.IO as IO
import qualified GHC.ST as Strict
import Prelude

newtype ST s a = ST {resume :: State s -> (a, State s)}

-- | The token in a box, whose evaluation does the effects before it.
data State s = State (State# s)

instance Functor (ST s) where
  fmap f m = m >>= \x -> pure (f x)

instance Applicative (ST s) where
  pure x = ST (\s -> (x, s))
  mf <*> mx = mf >>= \f -> fmap f mx

instance Monad (ST s) where
  m >>= k = ST (\s -> let (x, t) = resume m s in resume (k x) t)

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance MonadFix (ST s) where
  mfix = fixST

runST :: (forall s. ST s a) -> a
runST computation = runRW# (\s -> fst (resume computation (State s)))

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (\s -> let outcome = resume (f (fst outcome)) s in (fst outcome, snd outcome))

strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST (Strict.ST run) = ST (\(State s) -> case run s of (# t, x #) -> (x, State t))
{-# NOINLINE strictToLazyST #-}

lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST m = Strict.ST (\s -> case resume m (State s) of (x, State t) -> (# t, x #))

stToIO :: ST RealWorld a -> IO a
stToIO m = IO.stToIO (lazyToStrictST m)
