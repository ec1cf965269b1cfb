{-# LANGUAGE TypeFamilies #-}
-- | Recipes for fresh vectors, which may be changed in place. Import it qualified.
module Data.Vector.Generic.New
  ( New (..), create, run, runPrim, apply, modify, modifyWithBundle, unstream, transform, unstreamR, transformR
  , slice, init, tail, take, drop, unsafeSlice, unsafeInit, unsafeTail
  ) where

import Control.Monad.Primitive (PrimMonad, PrimState, stToPrim)
import Control.Monad.ST (ST)
import Data.Vector.Fusion.Bundle.Size (Size)
import Data.Vector.Fusion.Bundle.Type (Bundle)
import Data.Vector.Fusion.Stream.Core (Stream)
import Data.Vector.Generic.Base (Mutable, Vector)
import qualified Data.Vector.Generic.Mutable as M
import Prelude hiding (drop, init, tail, take)

data New v a = New (forall s. ST s (Mutable v s a))

create :: (forall s. ST s (Mutable v s a)) -> New v a
create make = New make
{-# INLINE create #-}

run :: New v a -> ST s (Mutable v s a)
run (New make) = make
{-# INLINE run #-}

runPrim :: PrimMonad m => New v a -> m (Mutable v (PrimState m) a)
runPrim (New make) = stToPrim make
{-# INLINE runPrim #-}

apply :: (forall s. Mutable v s a -> Mutable v s a) -> New v a -> New v a
apply f (New make) = New (f <$> make)
{-# INLINE apply #-}

modify :: (forall s. Mutable v s a -> ST s ()) -> New v a -> New v a
modify change (New make) = New (make >>= \v -> v <$ change v)
{-# INLINE modify #-}

modifyWithBundle :: (forall s. Mutable v s a -> Bundle u b -> ST s ()) -> New v a -> Bundle u b -> New v a
modifyWithBundle change fresh s = modify (`change` s) fresh
{-# INLINE modifyWithBundle #-}

unstream, unstreamR :: Vector v a => Bundle v a -> New v a
unstream s = New (M.vunstream s)
unstreamR s = New (M.unstreamR s)
{-# INLINE unstream #-}
{-# INLINE unstreamR #-}

transform, transformR
  :: Vector v a => (forall m. Monad m => Stream m a -> Stream m a) -> (Size -> Size) -> New v a -> New v a
transform change _ (New make) = New (make >>= M.transform change)
transformR change _ (New make) = New (make >>= M.transformR change)
{-# INLINE transform #-}
{-# INLINE transformR #-}

slice, unsafeSlice :: Vector v a => Int -> Int -> New v a -> New v a
slice i n = apply (M.slice i n)
unsafeSlice i n = apply (M.unsafeSlice i n)
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

take, drop :: Vector v a => Int -> New v a -> New v a
take n = apply (M.take n)
drop n = apply (M.drop n)
{-# INLINE take #-}
{-# INLINE drop #-}

init, tail, unsafeInit, unsafeTail :: Vector v a => New v a -> New v a
init = apply M.init
tail = apply M.tail
unsafeInit = apply M.unsafeInit
unsafeTail = apply M.unsafeTail
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}
