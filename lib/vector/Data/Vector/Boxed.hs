{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of lazy elements: a start and a length in an array.
module Data.Vector.Boxed (Vector (..), MVector (..)) where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus, ap)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.Zip (MonadZip (..))
import Data.Foldable (Foldable (..))
import Data.Function (fix)
import Data.Functor.Classes
import Data.Primitive.Array
#include "Data/Vector/InstanceImports.inc"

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
  rnf = liftRnf rnf

instance NFData1 Vector where
  liftRnf force = Generic.foldl' (const force) ()

instance Eq1 Vector where
  liftEq = Generic.eqBy

instance Ord1 Vector where
  liftCompare = Generic.cmpBy

instance Show1 Vector where
  liftShowsPrec = Generic.liftShowsPrec

instance Read1 Vector where
  liftReadsPrec = Generic.liftReadsPrec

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

instance MonadZip Vector where
  mzipWith = Generic.zipWith
  munzip = Generic.unzip

instance MonadFix Vector where
  mfix f = Generic.generate (length (f unfinished)) (\i -> fix (\x -> f x Generic.! i))
    where
      unfinished = Generic.head (f unfinished)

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
  elem = Generic.elem
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}
  {-# INLINE toList #-}
  {-# INLINE length #-}
  {-# INLINE sum #-}

instance Traversable Vector where
  traverse f v = Generic.fromListN (length v) <$> traverse f (Generic.toList v)
  mapM = Generic.mapM
