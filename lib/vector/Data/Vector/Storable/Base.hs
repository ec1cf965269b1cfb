{-# LANGUAGE CPP, ScopedTypeVariables, TypeFamilies #-}

-- | Vectors in pinned or foreign memory: a length, and a pointer to the first element.
module Data.Vector.Storable.Base (Vector (..), MVector (..), advance) where

import Control.Monad.ST (ST)
import Control.Monad.ST.Unsafe (unsafeIOToST)
import Data.Vector.Check (require)
import Foreign.Marshal.Array (advancePtr, moveArray)
import Foreign.Marshal.Utils (fillBytes)
import Foreign.Ptr (Ptr)
import Foreign.Storable
import GHC.ForeignPtr
import System.IO.Unsafe (unsafeDupablePerformIO)
#include "Data/Vector/InstanceImports.inc"

data Vector a = Vector !Int !(ForeignPtr a)

data MVector s a = MVector !Int !(ForeignPtr a)

type instance G.Mutable Vector = MVector

-- | Moves on by so many elements.
advance :: forall a. Storable a => ForeignPtr a -> Int -> ForeignPtr a
advance buffer n = plusForeignPtr buffer (n * sizeOf (undefined :: a))

access :: ForeignPtr a -> (Ptr a -> IO b) -> ST s b
access buffer use = unsafeIOToST (unsafeWithForeignPtr buffer use)
{-# INLINE access #-}

instance Storable a => M.MVector MVector a where
  basicLength (MVector n _) = n
  basicUnsafeSlice i n (MVector _ buffer) = MVector n (advance buffer i)
  basicOverlaps (MVector m a) (MVector n b) = p < advancePtr q n && q < advancePtr p m
    where
      (p, q) = (unsafeForeignPtrToPtr a, unsafeForeignPtrToPtr b)
  basicUnsafeNew n = require (n >= 0 && n <= maxBound `quot` max 1 width) "Data.Vector: length too large" $
    MVector n <$> unsafeIOToST (mallocPlainForeignPtrAlignedBytes (n * width) (alignment (undefined :: a)))
    where
      width = sizeOf (undefined :: a)
  basicInitialize (MVector n buffer) = access buffer (\p -> fillBytes p 0 (n * sizeOf (undefined :: a)))
  basicUnsafeRead (MVector _ buffer) i = access buffer (`peekElemOff` i)
  basicUnsafeWrite (MVector _ buffer) i x = access buffer (\p -> pokeElemOff p i x)
  basicUnsafeCopy = M.basicUnsafeMove
  basicUnsafeMove (MVector n to) (MVector _ from) = access to (\p -> unsafeWithForeignPtr from (\q -> moveArray p q n))
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance Storable a => G.Vector Vector a where
  basicUnsafeFreeze (MVector n buffer) = return (Vector n buffer)
  basicUnsafeThaw (Vector n buffer) = return (MVector n buffer)
  basicLength (Vector n _) = n
  basicUnsafeSlice i n (Vector _ buffer) = Vector n (advance buffer i)
  basicUnsafeIndexM (Vector _ buffer) i = G.Box $! unsafeDupablePerformIO (unsafeWithForeignPtr buffer (`peekElemOff` i))
  elemseq _ = seq
  {-# INLINE basicUnsafeIndexM #-}

#define OK(a) Storable a
#include "Data/Vector/Flat.inc"
