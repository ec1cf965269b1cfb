{-# LANGUAGE TypeFamilies #-}
-- | Mutable vectors to and from streams.
module Data.Vector.Generic.Mutable.Streams
  ( mstream, mstreamR, fill, fillR, transform, transformR, unstream, unstreamR, vunstream, munstream, munstreamR
  , accum, unsafeAccum, update, unsafeUpdate, partitionBundle, partitionWithBundle, unstablePartitionBundle
  ) where

import Control.Monad.Primitive (PrimMonad, PrimState, stToPrim)
import Data.Vector.Check (inRange)
import Data.Vector.Fusion.Bundle.Size (upperBound)
import Data.Vector.Fusion.Bundle.Type
import Data.Vector.Fusion.Stream.Monadic (Stream)
import qualified Data.Vector.Fusion.Stream.Monadic as S
import Data.Vector.Generic.Base (Mutable, Vector)
import Data.Vector.Generic.Mutable.Base

-- | A name that ends in @R@ goes from the last element to the first.
mstream, mstreamR :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Stream m a
mstream v = S.generateM (basicLength v) (stToPrim . basicUnsafeRead v)
mstreamR v = S.generateM (basicLength v) (\i -> stToPrim (basicUnsafeRead v (basicLength v - 1 - i)))
{-# INLINE mstream #-}
{-# INLINE mstreamR #-}

-- | These give the part that was filled.
fill, fillR :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Stream m a -> m (v (PrimState m) a)
fill !v s = do
  n <- S.foldM' (\n x -> stToPrim (n + 1 <$ basicUnsafeWrite v n x)) 0 s
  return $! basicUnsafeSlice 0 n v
fillR !v s = do
  start <- S.foldM' (\end x -> stToPrim (end - 1 <$ basicUnsafeWrite v (end - 1) x)) (basicLength v) s
  return $! basicUnsafeSlice start (basicLength v - start) v
{-# INLINE fill #-}
{-# INLINE fillR #-}

-- | The function must yield no element before it has read one.
transform, transformR
  :: (PrimMonad m, MVector v a) => (Stream m a -> Stream m a) -> v (PrimState m) a -> m (v (PrimState m) a)
transform change v = fill v (change (mstream v))
transformR change v = fillR v (change (mstreamR v))
{-# INLINE transform #-}
{-# INLINE transformR #-}

munstream, munstreamR :: (PrimMonad m, MVector v a) => MBundle m u a -> m (v (PrimState m) a)
munstream (Bundle s n _) = case upperBound n of
  Just bound -> stToPrim (basicUnsafeNew bound) >>= (`fill` s)
  Nothing -> do
    start <- stToPrim beginFilling
    end <- S.foldM' (\v x -> stToPrim (push v x)) start s
    return $! filled end
munstreamR s = munstream s >>= \v -> v <$ stToPrim (reverseInPlace v)
{-# INLINE munstream #-}
{-# INLINE munstreamR #-}

unstream, unstreamR :: (PrimMonad m, MVector v a) => Bundle u a -> m (v (PrimState m) a)
unstream s = stToPrim (munstream (lift s))
unstreamR s = stToPrim (munstreamR (lift s))
{-# INLINE unstream #-}
{-# INLINE unstreamR #-}

-- | Like 'unstream', and writes in bulk where it can.
vunstream :: (PrimMonad m, Vector v a) => Bundle v a -> m (Mutable v (PrimState m) a)
vunstream s = stToPrim $ case bulk s of
  Just (Bulk n write) -> basicUnsafeNew n >>= \v -> v <$ write v
  Nothing -> munstream (lift s)
{-# INLINE vunstream #-}

-- | Combines each value into the element at its index.
accum, unsafeAccum :: (PrimMonad m, MVector v a) => (a -> b -> a) -> v (PrimState m) a -> Bundle u (Int, b) -> m ()
accum f !v = stToPrim . S.mapM_ (\(i, y) -> inRange i (basicLength v) (basicUnsafeRead v i) >>= \x -> basicUnsafeWrite v i (f x y)) . elements . lift
unsafeAccum f !v = stToPrim . S.mapM_ (\(i, y) -> basicUnsafeRead v i >>= \x -> basicUnsafeWrite v i (f x y)) . elements . lift
{-# INLINE accum #-}
{-# INLINE unsafeAccum #-}

update, unsafeUpdate :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Bundle u (Int, a) -> m ()
update !v = stToPrim . S.mapM_ (\(i, x) -> inRange i (basicLength v) (basicUnsafeWrite v i x)) . elements . lift
unsafeUpdate !v = stToPrim . S.mapM_ (\(i, x) -> basicUnsafeWrite v i x) . elements . lift
{-# INLINE update #-}
{-# INLINE unsafeUpdate #-}

partitionBundle, unstablePartitionBundle
  :: (PrimMonad m, MVector v a) => (a -> Bool) -> Bundle u a -> m (v (PrimState m) a, v (PrimState m) a)
partitionBundle test s = case upperBound (size s) of
  Just _ -> unstablePartitionBundle test s >>= \parts -> parts <$ stToPrim (reverseInPlace (snd parts))
  Nothing -> partitionWithBundle (\x -> if test x then Left x else Right x) s
unstablePartitionBundle test s = case upperBound (size s) of
  Nothing -> partitionWithBundle (\x -> if test x then Left x else Right x) s
  Just n -> stToPrim $ do
    v <- basicUnsafeNew n
    let place (!i, !j) x
          | test x = (i + 1, j) <$ basicUnsafeWrite v i x
          | otherwise = (i, j - 1) <$ basicUnsafeWrite v (j - 1) x
    (i, j) <- S.foldM' place (0, n) (elements (lift s))
    return (basicUnsafeSlice 0 i v, basicUnsafeSlice j (n - j) v)
{-# INLINE partitionBundle #-}
{-# INLINE unstablePartitionBundle #-}

partitionWithBundle
  :: (PrimMonad m, MVector v a, MVector v b, MVector v c)
  => (a -> Either b c) -> Bundle u a -> m (v (PrimState m) b, v (PrimState m) c)
partitionWithBundle f s = stToPrim $ do
  let place (!lefts, !rights) x = either (fmap (, rights) . push lefts) (fmap (lefts,) . push rights) (f x)
  start <- (,) <$> beginFilling <*> beginFilling
  (lefts, rights) <- S.foldM' place start (elements (lift s))
  return (filled lefts, filled rights)
{-# INLINE partitionWithBundle #-}
