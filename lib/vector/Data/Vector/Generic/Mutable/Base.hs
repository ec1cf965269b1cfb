{-# LANGUAGE BangPatterns, MultiParamTypeClasses #-}

-- | What a kind of mutable vector must provide. No method checks its arguments.
module Data.Vector.Generic.Mutable.Base (MVector (..), upTo, reverseInPlace, Filled, beginFilling, push, filled) where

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

reverseInPlace :: MVector v a => v s a -> ST s ()
reverseInPlace v = upTo (basicLength v `quot` 2) $ \i -> do
  let j = basicLength v - 1 - i
  x <- basicUnsafeRead v i
  basicUnsafeRead v j >>= basicUnsafeWrite v i
  basicUnsafeWrite v j x

-- | A vector that doubles whenever it is full, and how much of it is used.
data Filled v s a = Filled !(v s a) !Int

beginFilling :: MVector v a => ST s (Filled v s a)
beginFilling = (`Filled` 0) <$> basicUnsafeNew 4
{-# INLINE beginFilling #-}

push :: MVector v a => Filled v s a -> a -> ST s (Filled v s a)
push (Filled v n) x = do
  !roomy <- if n < basicLength v then return v else doubled v
  basicUnsafeWrite roomy n x
  return $! Filled roomy (n + 1)
{-# INLINE push #-}

doubled :: MVector v a => v s a -> ST s (v s a)
doubled v = basicUnsafeGrow v (basicLength v)
{-# NOINLINE doubled #-}

filled :: MVector v a => Filled v s a -> v s a
filled (Filled v n) = basicUnsafeSlice 0 n v
{-# INLINE filled #-}
