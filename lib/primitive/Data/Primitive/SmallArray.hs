{-# LANGUAGE DerivingStrategies, MagicHash, TypeFamilies, UnboxedTuples #-}
-- | "Data.Primitive.Array" under other names: the runtime has one kind of boxed array for every size.
module Data.Primitive.SmallArray
  ( SmallArray, SmallMutableArray, newSmallArray, readSmallArray, writeSmallArray, indexSmallArray
  , indexSmallArrayM, indexSmallArray##, freezeSmallArray, thawSmallArray, runSmallArray
  , createSmallArray, unsafeFreezeSmallArray, unsafeThawSmallArray, copySmallArray
  , copySmallMutableArray, cloneSmallArray, cloneSmallMutableArray, sizeofSmallArray
  , sizeofSmallMutableArray, emptySmallArray, smallArrayFromList, smallArrayFromListN
  , mapSmallArray', traverseSmallArrayP
  ) where

import Control.Applicative (Alternative)
import Control.DeepSeq (NFData)
import Control.Monad (MonadPlus)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Primitive.Array
import GHC.Exts (IsList (..))

newtype SmallArray a = Small (Array a)
  deriving newtype
    (Eq, Ord, Show, Semigroup, Monoid, NFData, Functor, Foldable, Applicative, Monad, MonadFail, Alternative, MonadPlus)

newtype SmallMutableArray s a = SmallMutable (MutableArray s a)
  deriving newtype (Eq)

instance Traversable SmallArray where
  traverse visit (Small a) = Small <$> traverse visit a

instance IsList (SmallArray a) where
  type Item (SmallArray a) = a
  fromList = smallArrayFromList
  fromListN = smallArrayFromListN
  toList (Small a) = toList a

newSmallArray :: PrimMonad m => Int -> a -> m (SmallMutableArray (PrimState m) a)
newSmallArray size x = SmallMutable <$> newArray size x

readSmallArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> m a
readSmallArray (SmallMutable a) = readArray a

writeSmallArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> a -> m ()
writeSmallArray (SmallMutable a) = writeArray a

indexSmallArray :: SmallArray a -> Int -> a
indexSmallArray (Small a) = indexArray a

indexSmallArrayM :: Monad m => SmallArray a -> Int -> m a
indexSmallArrayM (Small a) = indexArrayM a

indexSmallArray## :: SmallArray a -> Int -> (# a #)
indexSmallArray## (Small a) at = indexArray## a at

freezeSmallArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> Int -> m (SmallArray a)
freezeSmallArray (SmallMutable a) from count = Small <$> freezeArray a from count

thawSmallArray :: PrimMonad m => SmallArray a -> Int -> Int -> m (SmallMutableArray (PrimState m) a)
thawSmallArray (Small a) from count = SmallMutable <$> thawArray a from count

runSmallArray :: (forall s. ST s (SmallMutableArray s a)) -> SmallArray a
runSmallArray make = runST (make >>= unsafeFreezeSmallArray)

createSmallArray :: Int -> a -> (forall s. SmallMutableArray s a -> ST s ()) -> SmallArray a
createSmallArray size x fill = Small (createArray size x (\a -> fill (SmallMutable a)))

unsafeFreezeSmallArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> m (SmallArray a)
unsafeFreezeSmallArray (SmallMutable a) = Small <$> unsafeFreezeArray a

unsafeThawSmallArray :: PrimMonad m => SmallArray a -> m (SmallMutableArray (PrimState m) a)
unsafeThawSmallArray (Small a) = SmallMutable <$> unsafeThawArray a

copySmallArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> SmallArray a -> Int -> Int -> m ()
copySmallArray (SmallMutable b) to (Small a) = copyArray b to a

copySmallMutableArray
  :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> SmallMutableArray (PrimState m) a -> Int -> Int -> m ()
copySmallMutableArray (SmallMutable b) to (SmallMutable a) = copyMutableArray b to a

cloneSmallArray :: SmallArray a -> Int -> Int -> SmallArray a
cloneSmallArray (Small a) from count = Small (cloneArray a from count)

cloneSmallMutableArray
  :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> Int -> m (SmallMutableArray (PrimState m) a)
cloneSmallMutableArray (SmallMutable a) from count = SmallMutable <$> cloneMutableArray a from count

sizeofSmallArray :: SmallArray a -> Int
sizeofSmallArray (Small a) = sizeofArray a

sizeofSmallMutableArray :: SmallMutableArray s a -> Int
sizeofSmallMutableArray (SmallMutable a) = sizeofMutableArray a

emptySmallArray :: SmallArray a
emptySmallArray = Small emptyArray

smallArrayFromList :: [a] -> SmallArray a
smallArrayFromList = Small . arrayFromList

smallArrayFromListN :: Int -> [a] -> SmallArray a
smallArrayFromListN size = Small . arrayFromListN size

mapSmallArray' :: (a -> b) -> SmallArray a -> SmallArray b
mapSmallArray' change (Small a) = Small (mapArray' change a)

traverseSmallArrayP :: PrimMonad m => (a -> m b) -> SmallArray a -> m (SmallArray b)
traverseSmallArrayP visit (Small a) = Small <$> traverseArrayP visit a
