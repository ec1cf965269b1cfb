{-# LANGUAGE BangPatterns, MultiParamTypeClasses #-}

-- | What a kind of mutable vector must provide. No method checks its arguments.
module Data.Vector.Generic.Mutable.Base (MVector (..), upTo) where

import Control.Monad (when)
import Control.Monad.ST (ST)

class MVector v a where
  basicLength :: v s a -> Int
  -- | From a position, and of a length. It shares the storage.
  basicUnsafeSlice :: Int -> Int -> v s a -> v s a
  basicOverlaps :: v s a -> v s a -> Bool
  basicUnsafeNew :: Int -> ST s (v s a)
  -- | Makes what 'basicUnsafeNew' left undefined safe to read.
  basicInitialize :: v s a -> ST s ()
  basicUnsafeRead :: v s a -> Int -> ST s a
  basicUnsafeWrite :: v s a -> Int -> a -> ST s ()

  basicUnsafeReplicate :: Int -> a -> ST s (v s a)
  basicUnsafeReplicate n x = basicUnsafeNew n >>= \v -> v <$ basicSet v x

  -- | Lets go of what the elements refer to.
  basicClear :: v s a -> ST s ()
  basicClear _ = return ()

  basicSet :: v s a -> a -> ST s ()
  basicSet v x = upTo (basicLength v) (\i -> basicUnsafeWrite v i x)

  -- | The target comes first. The two have the same length, and only in a move may they overlap.
  basicUnsafeCopy, basicUnsafeMove :: v s a -> v s a -> ST s ()
  basicUnsafeCopy to from = upTo (basicLength from) (\i -> basicUnsafeRead from i >>= basicUnsafeWrite to i)
  basicUnsafeMove to from
    | basicOverlaps to from = basicUnsafeGrow from 0 >>= basicUnsafeCopy to
    | otherwise = basicUnsafeCopy to from

  -- | A copy with room for so many more.
  basicUnsafeGrow :: v s a -> Int -> ST s (v s a)
  basicUnsafeGrow v more = do
    grown <- basicUnsafeNew (basicLength v + more)
    grown <$ basicUnsafeCopy (basicUnsafeSlice 0 (basicLength v) grown) v

-- | Runs an action on each number from 0 that is below the bound.
upTo :: Monad m => Int -> (Int -> m b) -> m ()
upTo !bound action = go 0
  where
    go !i = when (i < bound) (action i >> go (i + 1))
{-# INLINE upTo #-}
