{-# LANGUAGE MagicHash, RoleAnnotations, ScopedTypeVariables, TypeFamilies #-}
-- | Arrays of unboxed values of one type, with offsets and sizes in elements. No bounds are checked.
--
-- A name that ends in @A@ works in any applicative. One that ends in @P@ writes in place, which is
-- only right in a monad that runs each continuation once.
module Data.Primitive.PrimArray
  ( PrimArray (..), MutablePrimArray (..), newPrimArray, newPinnedPrimArray, newAlignedPinnedPrimArray
  , resizeMutablePrimArray, shrinkMutablePrimArray, readPrimArray, writePrimArray, indexPrimArray
  , freezePrimArray, thawPrimArray, runPrimArray, unsafeFreezePrimArray, unsafeThawPrimArray
  , copyPrimArray, copyMutablePrimArray, copyPrimArrayToPtr, copyMutablePrimArrayToPtr
  , clonePrimArray, cloneMutablePrimArray, setPrimArray, sameMutablePrimArray
  , getSizeofMutablePrimArray, sizeofMutablePrimArray, sizeofPrimArray, primArrayContents
  , mutablePrimArrayContents, isPrimArrayPinned, isMutablePrimArrayPinned
  , primArrayToList, primArrayFromList, primArrayFromListN, emptyPrimArray
  , foldrPrimArray, foldrPrimArray', foldlPrimArray, foldlPrimArray', foldlPrimArrayM'
  , traversePrimArray_, itraversePrimArray_, mapPrimArray, imapPrimArray, generatePrimArray
  , replicatePrimArray, filterPrimArray, mapMaybePrimArray, traversePrimArray, itraversePrimArray
  , generatePrimArrayA, replicatePrimArrayA, filterPrimArrayA, mapMaybePrimArrayA
  , traversePrimArrayP, itraversePrimArrayP, generatePrimArrayP, replicatePrimArrayP
  , filterPrimArrayP, mapMaybePrimArrayP
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (filterM, foldM, forM_)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.List (foldl')
import Data.Maybe (catMaybes)
import Data.Primitive.ByteArray
import Data.Primitive.Types
import GHC.Exts (IsList (..))
import GHC.Ptr (castPtr)

type role PrimArray nominal
data PrimArray a = PrimArray ByteArray#

type role MutablePrimArray nominal nominal
data MutablePrimArray s a = MutablePrimArray (MutableByteArray# s)

bytes :: PrimArray a -> ByteArray
bytes (PrimArray a) = ByteArray a

typed :: ByteArray -> PrimArray a
typed (ByteArray a) = PrimArray a

mutableBytes :: MutablePrimArray s a -> MutableByteArray s
mutableBytes (MutablePrimArray a) = MutableByteArray a

typedResult :: Monad m => m (MutableByteArray s) -> m (MutablePrimArray s a)
typedResult make = make >>= \(MutableByteArray a) -> return (MutablePrimArray a)

-- | The bytes in one element.
width :: forall array a. Prim a => array a -> Int
width _ = sizeOf (undefined :: a)

newWith :: forall m s a. (Monad m, Prim a) => (Int -> Int -> m (MutableByteArray s)) -> Int -> m (MutablePrimArray s a)
newWith make count = typedResult (make (count * sizeOf (undefined :: a)) (alignment (undefined :: a)))
{-# INLINE newWith #-}

newPrimArray, newPinnedPrimArray, newAlignedPinnedPrimArray
  :: (PrimMonad m, Prim a) => Int -> m (MutablePrimArray (PrimState m) a)
newPrimArray count = newWith (\size _ -> newByteArray size) count
newPinnedPrimArray count = newWith (\size _ -> newPinnedByteArray size) count
newAlignedPinnedPrimArray count = newWith newAlignedPinnedByteArray count

resizeMutablePrimArray
  :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> m (MutablePrimArray (PrimState m) a)
resizeMutablePrimArray a count = typedResult (resizeMutableByteArray (mutableBytes a) (count * width a))

shrinkMutablePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> m ()
shrinkMutablePrimArray a count = shrinkMutableByteArray (mutableBytes a) (count * width a)

readPrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> m a
readPrimArray a = readByteArray (mutableBytes a)

writePrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> a -> m ()
writePrimArray a = writeByteArray (mutableBytes a)

setPrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> Int -> a -> m ()
setPrimArray a = setByteArray (mutableBytes a)

indexPrimArray :: Prim a => PrimArray a -> Int -> a
indexPrimArray a = indexByteArray (bytes a)

unsafeFreezePrimArray :: PrimMonad m => MutablePrimArray (PrimState m) a -> m (PrimArray a)
unsafeFreezePrimArray a = unsafeFreezeByteArray (mutableBytes a) >>= \b -> return $! typed b

unsafeThawPrimArray :: PrimMonad m => PrimArray a -> m (MutablePrimArray (PrimState m) a)
unsafeThawPrimArray a = typedResult (unsafeThawByteArray (bytes a))

runPrimArray :: (forall s. ST s (MutablePrimArray s a)) -> PrimArray a
runPrimArray make = runST (make >>= unsafeFreezePrimArray)
{-# INLINE runPrimArray #-}

freezePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> Int -> m (PrimArray a)
freezePrimArray a from count = cloneMutablePrimArray a from count >>= unsafeFreezePrimArray

thawPrimArray :: (PrimMonad m, Prim a) => PrimArray a -> Int -> Int -> m (MutablePrimArray (PrimState m) a)
thawPrimArray a from count = typedResult (thawByteArray (bytes a) (from * width a) (count * width a))

clonePrimArray :: Prim a => PrimArray a -> Int -> Int -> PrimArray a
clonePrimArray a from count = runPrimArray (thawPrimArray a from count)

cloneMutablePrimArray
  :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> Int -> m (MutablePrimArray (PrimState m) a)
cloneMutablePrimArray a from count = typedResult (cloneMutableByteArray (mutableBytes a) (from * width a) (count * width a))

copyPrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> PrimArray a -> Int -> Int -> m ()
copyPrimArray b to a from count = copyByteArray (mutableBytes b) (to * width a) (bytes a) (from * width a) (count * width a)

copyMutablePrimArray
  :: (PrimMonad m, Prim a)
  => MutablePrimArray (PrimState m) a -> Int -> MutablePrimArray (PrimState m) a -> Int -> Int -> m ()
copyMutablePrimArray b to a from count =
  copyMutableByteArray (mutableBytes b) (to * width a) (mutableBytes a) (from * width a) (count * width a)

copyPrimArrayToPtr :: (PrimMonad m, Prim a) => Ptr a -> PrimArray a -> Int -> Int -> m ()
copyPrimArrayToPtr to a = copyByteArrayToPtr to (bytes a)

copyMutablePrimArrayToPtr :: (PrimMonad m, Prim a) => Ptr a -> MutablePrimArray (PrimState m) a -> Int -> Int -> m ()
copyMutablePrimArrayToPtr to a = copyMutableByteArrayToPtr to (mutableBytes a)

sameMutablePrimArray :: MutablePrimArray s a -> MutablePrimArray s a -> Bool
sameMutablePrimArray a b = mutableBytes a == mutableBytes b

getSizeofMutablePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> m Int
getSizeofMutablePrimArray a = getSizeofMutableByteArray (mutableBytes a) >>= \size -> return $! size `quot` width a

sizeofMutablePrimArray :: Prim a => MutablePrimArray s a -> Int
sizeofMutablePrimArray a = sizeofMutableByteArray (mutableBytes a) `quot` width a

sizeofPrimArray :: Prim a => PrimArray a -> Int
sizeofPrimArray a = sizeofByteArray (bytes a) `quot` width a

primArrayContents :: PrimArray a -> Ptr a
primArrayContents = castPtr . byteArrayContents . bytes

mutablePrimArrayContents :: MutablePrimArray s a -> Ptr a
mutablePrimArrayContents = castPtr . mutableByteArrayContents . mutableBytes

isPrimArrayPinned :: PrimArray a -> Bool
isPrimArrayPinned = isByteArrayPinned . bytes

isMutablePrimArrayPinned :: MutablePrimArray s a -> Bool
isMutablePrimArrayPinned = isMutableByteArrayPinned . mutableBytes

emptyPrimArray :: PrimArray a
emptyPrimArray = typed emptyByteArray

indices :: Prim a => PrimArray a -> [Int]
indices a = [0 .. sizeofPrimArray a - 1]
{-# INLINE indices #-}

primArrayToList :: Prim a => PrimArray a -> [a]
primArrayToList a = [x | at <- indices a, let !x = indexPrimArray a at]
{-# INLINE primArrayToList #-}

primArrayFromList :: Prim a => [a] -> PrimArray a
primArrayFromList = typed . byteArrayFromList

primArrayFromListN :: Prim a => Int -> [a] -> PrimArray a
primArrayFromListN count = typed . byteArrayFromListN count

foldrPrimArray, foldrPrimArray' :: Prim a => (a -> b -> b) -> b -> PrimArray a -> b
foldrPrimArray step end a = foldrByteArray step end (bytes a)
foldrPrimArray' step end a = go (sizeofPrimArray a - 1) end
  where
    go !at !state = if at < 0 then state else go (at - 1) (step (indexPrimArray a at) state)

foldlPrimArray, foldlPrimArray' :: Prim a => (b -> a -> b) -> b -> PrimArray a -> b
foldlPrimArray step start a = go (sizeofPrimArray a - 1)
  where
    go at = if at < 0 then start else step (go (at - 1)) (indexPrimArray a at)
foldlPrimArray' step start a = foldl' step start (primArrayToList a)

foldlPrimArrayM' :: (Prim a, Monad m) => (b -> a -> m b) -> b -> PrimArray a -> m b
foldlPrimArrayM' step start a = foldM (\ !state -> step state) start (primArrayToList a)

traversePrimArray_ :: (Applicative f, Prim a) => (a -> f b) -> PrimArray a -> f ()
traversePrimArray_ visit = itraversePrimArray_ (const visit)

itraversePrimArray_ :: (Applicative f, Prim a) => (Int -> a -> f b) -> PrimArray a -> f ()
itraversePrimArray_ visit a = foldr (\at rest -> visit at (indexPrimArray a at) *> rest) (pure ()) (indices a)

generatePrimArray :: Prim a => Int -> (Int -> a) -> PrimArray a
generatePrimArray count element = runST (generatePrimArrayP count (return . element))
{-# INLINE generatePrimArray #-}

replicatePrimArray :: Prim a => Int -> a -> PrimArray a
replicatePrimArray count x = generatePrimArray count (const x)

mapPrimArray :: (Prim a, Prim b) => (a -> b) -> PrimArray a -> PrimArray b
mapPrimArray change = imapPrimArray (const change)

imapPrimArray :: (Prim a, Prim b) => (Int -> a -> b) -> PrimArray a -> PrimArray b
imapPrimArray change a = generatePrimArray (sizeofPrimArray a) (\at -> change at (indexPrimArray a at))

filterPrimArray :: Prim a => (a -> Bool) -> PrimArray a -> PrimArray a
filterPrimArray wanted a = runST (filterPrimArrayP (return . wanted) a)

mapMaybePrimArray :: (Prim a, Prim b) => (a -> Maybe b) -> PrimArray a -> PrimArray b
mapMaybePrimArray change a = runST (mapMaybePrimArrayP (return . change) a)

generatePrimArrayA :: (Applicative f, Prim a) => Int -> (Int -> f a) -> f (PrimArray a)
generatePrimArrayA count element = primArrayFromListN (max 0 count) <$> traverse element [0 .. count - 1]

replicatePrimArrayA :: (Applicative f, Prim a) => Int -> f a -> f (PrimArray a)
replicatePrimArrayA count = generatePrimArrayA count . const

traversePrimArray :: (Applicative f, Prim a, Prim b) => (a -> f b) -> PrimArray a -> f (PrimArray b)
traversePrimArray visit = itraversePrimArray (const visit)

itraversePrimArray :: (Applicative f, Prim a, Prim b) => (Int -> a -> f b) -> PrimArray a -> f (PrimArray b)
itraversePrimArray visit a = generatePrimArrayA (sizeofPrimArray a) (\at -> visit at (indexPrimArray a at))

filterPrimArrayA :: (Applicative f, Prim a) => (a -> f Bool) -> PrimArray a -> f (PrimArray a)
filterPrimArrayA wanted a = primArrayFromList <$> filterM wanted (primArrayToList a)

mapMaybePrimArrayA :: (Applicative f, Prim a, Prim b) => (a -> f (Maybe b)) -> PrimArray a -> f (PrimArray b)
mapMaybePrimArrayA change a = primArrayFromList . catMaybes <$> traverse change (primArrayToList a)

generatePrimArrayP :: (PrimMonad m, Prim a) => Int -> (Int -> m a) -> m (PrimArray a)
generatePrimArrayP count element = do
  a <- newPrimArray (max 0 count)
  forM_ [0 .. count - 1] (\at -> element at >>= writePrimArray a at)
  unsafeFreezePrimArray a
{-# INLINE generatePrimArrayP #-}

replicatePrimArrayP :: (PrimMonad m, Prim a) => Int -> m a -> m (PrimArray a)
replicatePrimArrayP count = generatePrimArrayP count . const

traversePrimArrayP :: (PrimMonad m, Prim a, Prim b) => (a -> m b) -> PrimArray a -> m (PrimArray b)
traversePrimArrayP visit = itraversePrimArrayP (const visit)

itraversePrimArrayP :: (Prim a, Prim b, PrimMonad m) => (Int -> a -> m b) -> PrimArray a -> m (PrimArray b)
itraversePrimArrayP visit a = generatePrimArrayP (sizeofPrimArray a) (\at -> visit at (indexPrimArray a at))

filterPrimArrayP :: (PrimMonad m, Prim a) => (a -> m Bool) -> PrimArray a -> m (PrimArray a)
filterPrimArrayP wanted = mapMaybePrimArrayP (\x -> (\keep -> if keep then Just x else Nothing) <$> wanted x)

mapMaybePrimArrayP :: (PrimMonad m, Prim a, Prim b) => (a -> m (Maybe b)) -> PrimArray a -> m (PrimArray b)
mapMaybePrimArrayP change a = do
  b <- newPrimArray (sizeofPrimArray a)
  count <- foldlPrimArrayM' (\at x -> change x >>= maybe (return at) (\y -> at + 1 <$ writePrimArray b at y)) 0 a
  shrinkMutablePrimArray b count
  unsafeFreezePrimArray b

instance Eq (MutablePrimArray s a) where
  (==) = sameMutablePrimArray

instance (Eq a, Prim a) => Eq (PrimArray a) where
  a == b = sizeofPrimArray a == sizeofPrimArray b && all (\at -> indexPrimArray a at == indexPrimArray b at) (indices a)

instance (Ord a, Prim a) => Ord (PrimArray a) where
  compare a b = compare (primArrayToList a) (primArrayToList b)

instance (Show a, Prim a) => Show (PrimArray a) where
  showsPrec precedence a = showParen (precedence > 10)
    (showString "fromListN " . shows (sizeofPrimArray a) . showChar ' ' . shows (primArrayToList a))

instance Semigroup (PrimArray a) where
  a <> b = typed (bytes a <> bytes b)

instance Monoid (PrimArray a) where
  mempty = emptyPrimArray
  mconcat = typed . mconcat . map bytes

instance Prim a => IsList (PrimArray a) where
  type Item (PrimArray a) = a
  fromList = primArrayFromList
  fromListN = primArrayFromListN
  toList = primArrayToList

instance NFData (PrimArray a) where
  rnf = rwhnf

instance NFData (MutablePrimArray s a) where
  rnf = rwhnf
