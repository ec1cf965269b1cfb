{-# LANGUAGE CPP, RoleAnnotations #-}

-- | The classes of immutable and of mutable arrays, and their instances.
--
-- The unsafe methods take offsets from zero in place of indices, and do not check them.
module Data.Array.Classes
  ( IArray (..), MArray (..), IOUArray (..), Storage (..), Transfer (..), toBoxed, arrEleBottom
  ) where

import Control.Monad.ST (RealWorld, ST, runST, stToIO)
import qualified Control.Monad.ST.Lazy as Lazy
import Data.Array.Bytes
import Data.Int
import Data.Word
import GHC.Arr (Array, Ix (..), STArray (..), safeRangeSize)
import qualified GHC.Arr as Boxed
import GHC.IOArray (IOArray (..))
import GHC.Ptr (FunPtr, Ptr)

newtype IOUArray i e = IOUArray (STUArray RealWorld i e)
  deriving Eq

type role IOUArray nominal nominal

-- | The elements of an array in a form that another type of array may be able to take over whole.
data Storage i e = Boxed !(Array i e) | Unboxed !(UArray i e) | Foreign

-- | Whether the storage is copied on its way.
data Transfer = Copy | Share

class IArray a e where
  bounds :: Ix i => a i e -> (i, i)
  numElements :: Ix i => a i e -> Int
  unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> a i e
  unsafeAt :: Ix i => a i e -> Int -> e

  unsafeReplace :: Ix i => a i e -> [(Int, e)] -> a i e
  unsafeReplace a pairs = fromBoxed (Boxed.unsafeReplace (toBoxed a) pairs)

  unsafeAccum :: Ix i => (e -> x -> e) -> a i e -> [(Int, x)] -> a i e
  unsafeAccum f a pairs = fromBoxed (Boxed.unsafeAccum f (toBoxed a) pairs)

  unsafeAccumArray :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(Int, x)] -> a i e
  unsafeAccumArray f start ends pairs = fromBoxed (Boxed.unsafeAccumArray f start ends pairs)

  storageOf :: a i e -> Storage i e
  storageOf _ = Foreign

  adopt :: Storage i e -> Maybe (a i e)
  adopt _ = Nothing
  {-# MINIMAL bounds, numElements, unsafeArray, unsafeAt #-}

toBoxed :: (IArray a e, Ix i) => a i e -> Array i e
toBoxed a = Boxed.listArray (bounds a) (map (unsafeAt a) [0 .. numElements a - 1])

fromBoxed :: (IArray a e, Ix i) => Array i e -> a i e
fromBoxed a = unsafeArray (Boxed.bounds a) (zip [0 ..] (Boxed.elems a))

-- | What an element of a mutable array holds if it was never given a value.
arrEleBottom :: a
arrEleBottom = errorWithoutStackTrace "MArray: undefined array element"
{-# NOINLINE arrEleBottom #-}

class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: Ix i => a i e -> m Int
  unsafeRead :: Ix i => a i e -> Int -> m e
  unsafeWrite :: Ix i => a i e -> Int -> e -> m ()

  -- | A new array with the same value in every element.
  newArray :: Ix i => (i, i) -> e -> m (a i e)
  newArray ends x = do
    a <- unsafeNewArray_ ends
    mapM_ (\k -> unsafeWrite a k x) [0 .. safeRangeSize ends - 1]
    return a

  -- | A new array whose elements are undefined if boxed, and zero if not.
  newArray_ :: Ix i => (i, i) -> m (a i e)
  newArray_ ends = newArray ends arrEleBottom

  unsafeNewArray_ :: Ix i => (i, i) -> m (a i e)
  unsafeNewArray_ ends = newArray ends arrEleBottom

  freezeStorage :: Transfer -> a i e -> m (Storage i e)
  freezeStorage _ _ = return Foreign

  thawStorage :: Transfer -> Storage i e -> Maybe (m (a i e))
  thawStorage _ _ = Nothing
  {-# MINIMAL getBounds, getNumElements, (newArray | unsafeNewArray_), unsafeRead, unsafeWrite #-}

-- * Boxed elements

instance IArray Array e where
  bounds = Boxed.bounds
  numElements = Boxed.numElements
  unsafeAt = Boxed.unsafeAt
  unsafeArray ends pairs = Boxed.unsafeArray ends pairs
  {-# INLINE unsafeArray #-}
  unsafeReplace a pairs = Boxed.unsafeReplace a pairs
  {-# INLINE unsafeReplace #-}
  unsafeAccum f a pairs = Boxed.unsafeAccum f a pairs
  {-# INLINE unsafeAccum #-}
  unsafeAccumArray f start ends pairs = Boxed.unsafeAccumArray f start ends pairs
  {-# INLINE unsafeAccumArray #-}
  storageOf = Boxed
  adopt storage = case storage of { Boxed a -> Just a; _ -> Nothing }

instance MArray (STArray s) e (ST s) where
  getBounds a = return $! Boxed.boundsSTArray a
  getNumElements a = return $! Boxed.numElementsSTArray a
  newArray = Boxed.newSTArray
  unsafeRead = Boxed.unsafeReadSTArray
  unsafeWrite = Boxed.unsafeWriteSTArray
  freezeStorage Copy a = Boxed <$> Boxed.freezeSTArray a
  freezeStorage Share a = Boxed <$> Boxed.unsafeFreezeSTArray a
  thawStorage Copy (Boxed a) = Just (Boxed.thawSTArray a)
  thawStorage Share (Boxed a) = Just (Boxed.unsafeThawSTArray a)
  thawStorage _ _ = Nothing

instance MArray (STArray s) e (Lazy.ST s) where
  getBounds a = Lazy.strictToLazyST (getBounds a)
  getNumElements a = Lazy.strictToLazyST (getNumElements a)
  newArray ends x = Lazy.strictToLazyST (newArray ends x)
  unsafeRead a k = Lazy.strictToLazyST (unsafeRead a k)
  unsafeWrite a k x = Lazy.strictToLazyST (unsafeWrite a k x)

-- An array in 'IO' is the same array in 'ST', under a newtype.
#define IN_IO(ARRAY, T) \
instance MArray ARRAY (T) IO where { \
  getBounds (ARRAY a) = stToIO (getBounds a); \
  getNumElements (ARRAY a) = stToIO (getNumElements a); \
  newArray ends x = stToIO (ARRAY <$> newArray ends x); \
  newArray_ ends = stToIO (ARRAY <$> newArray_ ends); \
  unsafeNewArray_ ends = stToIO (ARRAY <$> unsafeNewArray_ ends); \
  unsafeRead (ARRAY a) k = stToIO (unsafeRead a k); \
  {-# INLINE unsafeRead #-}; \
  unsafeWrite (ARRAY a) k x = stToIO (unsafeWrite a k x); \
  {-# INLINE unsafeWrite #-}; \
  freezeStorage how (ARRAY a) = stToIO (freezeStorage how a); \
  thawStorage how storage = stToIO . fmap ARRAY <$> thawStorage how storage }

IN_IO(IOArray, e)

-- * Unboxed elements

-- | Does an action for each item on a new array, and freezes that.
built :: (forall s. ST s (STUArray s i e)) -> (forall s. STUArray s i e -> x -> ST s ()) -> [x]
      -> UArray i e
built create action items =
  runST (create >>= \ !a -> foldr (\item rest -> action a item >> rest) (share a) items)
{-# INLINE built #-}

storeInto :: Element e => STUArray s i e -> (Int, e) -> ST s ()
storeInto a (k, x) = writeElement a k x
{-# INLINE storeInto #-}

combineInto :: Element e => (e -> x -> e) -> STUArray s i e -> (Int, x) -> ST s ()
combineInto f a (k, x) = readElement a k >>= \old -> writeElement a k (f old x)
{-# INLINE combineInto #-}

transfer :: Transfer -> STUArray s i e -> ST s (STUArray s i e)
transfer Copy a = copy a
transfer Share a = return a

thawBytes :: Transfer -> Storage i e -> Maybe (ST s (STUArray s i e))
thawBytes how (Unboxed a) = Just (unshare a >>= transfer how)
thawBytes _ _ = Nothing

#define UNBOXED(T) \
instance IArray UArray (T) where { \
  bounds (UArray low high _ _) = (low, high); \
  numElements (UArray _ _ size _) = size; \
  unsafeAt a k = elementAt a k; \
  {-# INLINE unsafeAt #-}; \
  unsafeArray ends pairs = built (zeroed ends) storeInto pairs; \
  {-# INLINE unsafeArray #-}; \
  unsafeReplace a pairs = built (unshare a >>= copy) storeInto pairs; \
  {-# INLINE unsafeReplace #-}; \
  unsafeAccum f a pairs = built (unshare a >>= copy) (combineInto f) pairs; \
  {-# INLINE unsafeAccum #-}; \
  unsafeAccumArray f start ends pairs = built (filledWith ends start) (combineInto f) pairs; \
  {-# INLINE unsafeAccumArray #-}; \
  storageOf = Unboxed; \
  adopt storage = case storage of { Unboxed a -> Just a; _ -> Nothing } }; \
instance MArray (STUArray s) (T) (ST s) where { \
  getBounds (STUArray low high _ _) = return (low, high); \
  getNumElements (STUArray _ _ size _) = return size; \
  newArray ends x = filledWith ends x; \
  newArray_ ends = zeroed ends; \
  unsafeNewArray_ ends = allocate ends; \
  unsafeRead a k = readElement a k; \
  {-# INLINE unsafeRead #-}; \
  unsafeWrite a k x = writeElement a k x; \
  {-# INLINE unsafeWrite #-}; \
  freezeStorage how a = Unboxed <$> (transfer how a >>= share); \
  thawStorage = thawBytes }; \
IN_IO(IOUArray, T)

UNBOXED(Bool)
UNBOXED(Char)
UNBOXED(Int)
UNBOXED(Int8)
UNBOXED(Int16)
UNBOXED(Int32)
UNBOXED(Int64)
UNBOXED(Word)
UNBOXED(Word8)
UNBOXED(Word16)
UNBOXED(Word32)
UNBOXED(Word64)
UNBOXED(Float)
UNBOXED(Double)
UNBOXED(Ptr a)
UNBOXED(FunPtr a)
