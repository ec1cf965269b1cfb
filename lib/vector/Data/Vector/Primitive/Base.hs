{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Vectors of machine values: a start and a length, in elements, in a byte array.
module Data.Vector.Primitive.Base (Vector (..), MVector (..)) where

import Data.Primitive.ByteArray
import Data.Primitive.Types (Prim, sizeOf)
import Data.Vector.Check (require)
#include "Data/Vector/InstanceImports.inc"

data Vector a = Vector !Int !Int !ByteArray

data MVector s a = MVector !Int !Int !(MutableByteArray s)

type instance G.Mutable Vector = MVector

instance Prim a => M.MVector MVector a where
  basicLength (MVector _ n _) = n
  basicUnsafeSlice i n (MVector start _ bytes) = MVector (start + i) n bytes
  basicOverlaps (MVector i m a) (MVector j n b) = sameMutableByteArray a b && i < j + n && j < i + m
  basicUnsafeNew n = require (n >= 0 && n <= maxBound `quot` width) "Data.Vector: length too large" (MVector 0 n <$> newByteArray (n * width))
    where
      width = sizeOf (undefined :: a)
  basicInitialize (MVector start n bytes) = fillByteArray bytes (start * width) (n * width) 0
    where
      width = sizeOf (undefined :: a)
  basicUnsafeRead (MVector start _ bytes) i = readByteArray bytes (start + i)
  basicUnsafeWrite (MVector start _ bytes) i = writeByteArray bytes (start + i)
  basicSet (MVector start n bytes) = setByteArray bytes start n
  basicUnsafeCopy = M.basicUnsafeMove
  basicUnsafeMove (MVector i n to) (MVector j _ from) = moveByteArray to (i * width) from (j * width) (n * width)
    where
      width = sizeOf (undefined :: a)
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance Prim a => G.Vector Vector a where
  basicUnsafeFreeze (MVector start n bytes) = Vector start n <$> unsafeFreezeByteArray bytes
  basicUnsafeThaw (Vector start n bytes) = MVector start n <$> unsafeThawByteArray bytes
  basicLength (Vector _ n _) = n
  basicUnsafeSlice i n (Vector start _ bytes) = Vector (start + i) n bytes
  basicUnsafeIndexM (Vector start _ bytes) i = G.Box $! indexByteArray bytes (start + i)
  elemseq _ = seq
  {-# INLINE basicUnsafeIndexM #-}

#define OK(a) Prim a
#include "Data/Vector/Flat.inc"
