{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- | Mutable variables in any primitive monad.
module Data.Primitive.MutVar
  ( MutVar (..), newMutVar, readMutVar, writeMutVar, modifyMutVar, modifyMutVar'
  , atomicModifyMutVar, atomicModifyMutVar'
  ) where

import Control.Monad.Primitive
import GHC.Base

data MutVar s a = MutVar (MutVar# s a)

instance Eq (MutVar s a) where
  MutVar a == MutVar b = isTrue# (sameMutVar# a b)

newMutVar :: PrimMonad m => a -> m (MutVar (PrimState m) a)
newMutVar x = primitive (\s -> case newMutVar# x s of (# t, var #) -> (# t, MutVar var #))

readMutVar :: PrimMonad m => MutVar (PrimState m) a -> m a
readMutVar (MutVar var) = primitive (\s -> readMutVar# var s)

writeMutVar :: PrimMonad m => MutVar (PrimState m) a -> a -> m ()
writeMutVar (MutVar var) x = primitive_ (\s -> writeMutVar# var x s)

-- | The primed form evaluates the new value.
modifyMutVar, modifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> a) -> m ()
modifyMutVar var change = readMutVar var >>= \x -> writeMutVar var (change x)
modifyMutVar' var change = readMutVar var >>= \x -> writeMutVar var $! change x

-- | Stores the first part of a function's result and gives the second. The primed form evaluates both.
atomicModifyMutVar, atomicModifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> (a, b)) -> m b
atomicModifyMutVar var change = readMutVar var >>= \x -> let (new, result) = change x in result <$ writeMutVar var new
atomicModifyMutVar' var change = readMutVar var >>= \x -> case change x of
  (!new, result) -> writeMutVar var new >> (return $! result)
