-- | Mutable arrays in 'ST'.
module Data.Array.ST (STArray, STUArray, module Data.Array.MArray, runSTArray, runSTUArray) where

import Control.Monad.ST (ST, runST)
import Data.Array.Base (STUArray, UArray, unsafeFreezeSTUArray)
import Data.Array.MArray
import GHC.Arr (Array, STArray, unsafeFreezeSTArray)

-- | The array that a computation builds, without a copy.
runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray create = runST (create >>= unsafeFreezeSTArray)
{-# INLINE runSTArray #-}

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray create = runST (create >>= unsafeFreezeSTUArray)
{-# INLINE runSTUArray #-}
