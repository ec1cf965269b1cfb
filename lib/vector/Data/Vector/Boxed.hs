{-# LANGUAGE CPP, ConstraintKinds, FlexibleInstances, MultiParamTypeClasses, TypeFamilies #-}

-- | Vectors of lazy elements: a start and a length in an array.
module Data.Vector.Boxed (Vector (..), MVector (..)) where

import Control.Applicative (Alternative (..))
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus, ap)
import Data.Foldable (Foldable (..))
import Data.Primitive.Array
import qualified Data.Vector.Generic as Generic
import qualified Data.Vector.Generic.Base as G
import qualified Data.Vector.Generic.Mutable.Base as M
import Text.Read (Read (..), readListPrecDefault)

data Vector a = Vector !Int !Int !(Array a)

data MVector s a = MVector !Int !Int !(MutableArray s a)

type instance G.Mutable Vector = MVector

uninitialised :: a
uninitialised = errorWithoutStackTrace "Data.Vector.Mutable: uninitialised element"

instance M.MVector MVector a where
  basicLength (MVector _ n _) = n
  basicUnsafeSlice i n (MVector start _ array) = MVector (start + i) n array
  basicOverlaps (MVector i m a) (MVector j n b) = sameMutableArray a b && i < j + n && j < i + m
  basicUnsafeNew n = M.basicUnsafeReplicate n uninitialised
  basicInitialize _ = return ()
  basicUnsafeReplicate n x = MVector 0 n <$> newArray n x
  basicUnsafeRead (MVector start _ array) i = readArray array (start + i)
  basicUnsafeWrite (MVector start _ array) i = writeArray array (start + i)
  basicClear v = M.basicSet v uninitialised
  basicUnsafeCopy = M.basicUnsafeMove
  basicUnsafeMove (MVector i n to) (MVector j _ from) = copyMutableArray to i from j n
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance G.Vector Vector a where
  basicUnsafeFreeze (MVector start n array) = Vector start n <$> unsafeFreezeArray array
  basicUnsafeThaw (Vector start n array) = MVector start n <$> unsafeThawArray array
  basicLength (Vector _ n _) = n
  basicUnsafeSlice i n (Vector start _ array) = Vector (start + i) n array
  basicUnsafeIndexM (Vector start _ array) i = indexArrayM array (start + i)
  {-# INLINE basicUnsafeIndexM #-}

#define OK(a) ()
#include "Data/Vector/Instances.inc"

instance NFData a => NFData (Vector a) where
  rnf = Generic.foldl' (const rnf) ()

instance Functor Vector where
  fmap = Generic.map
  {-# INLINE fmap #-}

instance Applicative Vector where
  pure = Generic.singleton
  (<*>) = ap

instance Monad Vector where
  (>>=) = flip Generic.concatMap

instance MonadFail Vector where
  fail _ = Generic.empty

instance Alternative Vector where
  empty = Generic.empty
  (<|>) = (Generic.++)

instance MonadPlus Vector

instance Foldable Vector where
  foldr = Generic.foldr
  foldl = Generic.foldl
  foldr' = Generic.foldr'
  foldl' = Generic.foldl'
  toList = Generic.toList
  length = Generic.length
  null = Generic.null
  sum = Generic.sum
  product = Generic.product
  maximum = Generic.maximum
  minimum = Generic.minimum

instance Traversable Vector where
  traverse f v = Generic.fromListN (length v) <$> traverse f (Generic.toList v)
  mapM = Generic.mapM
