-- | Mutable variables in the strict 'ST' monad.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import GHC.Base
import GHC.ST
import GHC.STRef

-- | Applies a function to the contents. The primed one evaluates the result.
modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef ref f = readSTRef ref >>= \x -> writeSTRef ref (f x)
modifySTRef' ref f = readSTRef ref >>= \x -> writeSTRef ref $! f x
{-# INLINE modifySTRef #-}
{-# INLINE modifySTRef' #-}
