-- | Mutable variables in 'ST'.
module GHC.STRef (STRef (..), newSTRef, readSTRef, writeSTRef) where

import GHC.Base
import GHC.ST

data STRef s a = STRef (MutVar# s a)

instance Eq (STRef s a) where
  STRef a == STRef b = isTrue# (sameMutVar# a b)

newSTRef :: a -> ST s (STRef s a)
newSTRef x = ST (\s -> case newMutVar# x s of (# t, variable #) -> (# t, STRef variable #))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef variable) = ST (\s -> readMutVar# variable s)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef variable) x = ST (\s -> case writeMutVar# variable x s of t -> (# t, () #))
