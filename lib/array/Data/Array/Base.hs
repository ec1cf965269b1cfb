-- | The functions on all immutable and all mutable arrays, with the unchecked methods under them.
module Data.Array.Base
  ( IArray (bounds, numElements, unsafeArray, unsafeAt, unsafeReplace, unsafeAccum, unsafeAccumArray),
    MArray (getBounds, getNumElements, newArray, newArray_, unsafeNewArray_, unsafeRead, unsafeWrite),
    UArray (..), STUArray (..), safeRangeSize, safeIndex, arrEleBottom, array, listArray,
    accumArray, (!), indices, elems, assocs, (//), accum, amap, ixmap, eqUArray, cmpUArray,
    showsIArray, readIArray, newListArray, readArray, writeArray, getElems, getAssocs, mapArray,
    mapIndices, freeze, unsafeFreeze, thaw, unsafeThaw, freezeSTUArray, unsafeFreezeSTUArray,
    thawSTUArray, unsafeThawSTUArray, castSTUArray, cmpIntUArray, (!?), genArray, newGenArray,
    modifyArray, modifyArray', module Data.Array.Parts
  ) where

import Control.Monad (forM_)
import Control.Monad.ST (ST)
import Data.Array.Bytes
import Data.Array.Classes
import Data.Array.Parts hiding (combining, fromElements, replacing)
import GHC.Arr (Ix (..), safeIndex, safeRangeSize)
import GHC.Base (build, oneShot)
import Text.Read

infixl 9 !, !?, //

-- * Immutable arrays

offsets :: Ix i => (i, i) -> Int -> [(i, x)] -> [(Int, x)]
offsets ends !size pairs = [(safeIndex ends size i, x) | (i, x) <- pairs]
{-# INLINE offsets #-}

-- | The first so many items, each with its offset.
numbered :: Int -> [e] -> [(Int, e)]
numbered !size xs = build (\cons nil ->
  let place x next = oneShot (\ !k -> cons (k, x) (if k + 1 == size then nil else next (k + 1)))
   in if size > 0 then foldr place (\ !_ -> nil) xs 0 else nil)
{-# INLINE numbered #-}

-- | An array from its bounds and pairs of an index and an element. The last pair for an index wins.
array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array ends pairs = unsafeArray ends (offsets ends (safeRangeSize ends) pairs)
{-# INLINE array #-}

-- | An array from its bounds and its elements in order.
listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray ends xs = unsafeArray ends (numbered (safeRangeSize ends) xs)
{-# INLINE listArray #-}

-- | An array from its bounds and a function of the index.
genArray :: (IArray a e, Ix i) => (i, i) -> (i -> e) -> a i e
genArray ends f = listArray ends (map f (range ends))
{-# INLINE genArray #-}

-- | An array whose elements start alike and take in each value given for their index.
accumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> a i e
accumArray f start ends pairs = unsafeAccumArray f start ends (offsets ends (safeRangeSize ends) pairs)
{-# INLINE accumArray #-}

(!) :: (IArray a e, Ix i) => a i e -> i -> e
(!) a i = unsafeAt a $! safeIndex (bounds a) (numElements a) i
{-# INLINE (!) #-}

-- | The element at an index, if that is within the bounds.
(!?) :: (IArray a e, Ix i) => a i e -> i -> Maybe e
a !? i = if inRange (bounds a) i then Just (a ! i) else Nothing
{-# INLINE (!?) #-}

indices :: (IArray a e, Ix i) => a i e -> [i]
indices a = range (bounds a)
{-# INLINE indices #-}

elems :: (IArray a e, Ix i) => a i e -> [e]
elems a = map (unsafeAt a) [0 .. numElements a - 1]
{-# INLINE elems #-}

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs a = [(i, a ! i) | i <- indices a]
{-# INLINE assocs #-}

-- | A copy with some elements replaced.
(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
a // pairs = unsafeReplace a (offsets (bounds a) (numElements a) pairs)
{-# INLINE (//) #-}

-- | A copy in which values are combined into some elements.
accum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(i, x)] -> a i e
accum f a pairs = unsafeAccum f a (offsets (bounds a) (numElements a) pairs)
{-# INLINE accum #-}

amap :: (IArray a x, IArray a e, Ix i) => (x -> e) -> a i x -> a i e
amap f a = unsafeArray (bounds a) [(k, f (unsafeAt a k)) | k <- [0 .. numElements a - 1]]
{-# INLINE amap #-}

-- | An array whose element at @i@ is that of another at @f i@.
ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap ends f a = array ends [(i, a ! f i) | i <- range ends]

eqUArray :: (IArray UArray e, Ix i, Eq e) => UArray i e -> UArray i e -> Bool
eqUArray a b
  | numElements a == 0 = numElements b == 0
  | otherwise = bounds a == bounds b && all (\k -> unsafeAt a k == unsafeAt b k) [0 .. numElements a - 1]

cmpUArray :: (IArray UArray e, Ix i, Ord e) => UArray i e -> UArray i e -> Ordering
cmpUArray a b = compare (assocs a) (assocs b)

cmpIntUArray :: (IArray UArray e, Ord e) => UArray Int e -> UArray Int e -> Ordering
cmpIntUArray = cmpUArray

showsIArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsIArray precedence a = showParen (precedence > 10) $
  showString "array " . showsPrec 11 (bounds a) . showChar ' ' . showsPrec 11 (assocs a)

readIArray :: (IArray a e, Ix i, Read i, Read e) => ReadPrec (a i e)
readIArray = parens $ prec 10 $ do
  Ident "array" <- lexP
  array <$> step readPrec <*> step readPrec

instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where
  (==) = eqUArray

instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where
  compare = cmpUArray

instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where
  showsPrec = showsIArray

instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where
  readPrec = readIArray

-- * Mutable arrays

-- | A new array from its bounds and its elements in order.
newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray ends xs = do
  a <- newArray_ ends
  forM_ (numbered (safeRangeSize ends) xs) (\(k, x) -> unsafeWrite a k x)
  return a
{-# INLINE newListArray #-}

-- | A new array from its bounds and an action for each index.
newGenArray :: (MArray a e m, Ix i) => (i, i) -> (i -> m e) -> m (a i e)
newGenArray ends f = do
  a <- newArray_ ends
  forM_ (numbered (safeRangeSize ends) (range ends)) (\(k, i) -> f i >>= unsafeWrite a k)
  return a
{-# INLINE newGenArray #-}

offsetIn :: (MArray a e m, Ix i) => a i e -> i -> m Int
offsetIn a i = do
  ends <- getBounds a
  size <- getNumElements a
  return $! safeIndex ends size i
{-# INLINE offsetIn #-}

readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray a i = offsetIn a i >>= \k -> unsafeRead a k
{-# INLINE readArray #-}

writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray a i x = offsetIn a i >>= \k -> unsafeWrite a k x
{-# INLINE writeArray #-}

-- | Applies a function to an element. The primed one evaluates the result.
modifyArray, modifyArray' :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
modifyArray a i f = offsetIn a i >>= \k -> unsafeRead a k >>= \x -> unsafeWrite a k (f x)
modifyArray' a i f = offsetIn a i >>= \k -> unsafeRead a k >>= \x -> unsafeWrite a k $! f x
{-# INLINE modifyArray #-}
{-# INLINE modifyArray' #-}

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems a = getNumElements a >>= collect []
  where
    collect later !k | k == 0 = return later
                     | otherwise = unsafeRead a (k - 1) >>= \x -> collect (x : later) (k - 1)

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs a = zip . range <$> getBounds a <*> getElems a

-- | A new array of a function's results on the elements of another.
mapArray :: (MArray a x m, MArray a e m, Ix i) => (x -> e) -> a i x -> m (a i e)
mapArray f source = do
  size <- getNumElements source
  a <- getBounds source >>= newArray_
  forM_ [0 .. size - 1] (\k -> unsafeRead source k >>= unsafeWrite a k . f)
  return a
{-# INLINE mapArray #-}

-- | A new array whose element at @i@ is that of another at @f i@.
mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices ends f source = do
  a <- newArray_ ends
  forM_ (range ends) (\i -> readArray source (f i) >>= writeArray a i)
  return a

-- * Between the two

-- | 'unsafeFreeze' copies nothing where the two types store their elements alike, so the mutable
-- array must not be changed afterwards.
freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze = freezeBy Copy
unsafeFreeze = freezeBy Share

freezeBy :: (Ix i, MArray a e m, IArray b e) => Transfer -> a i e -> m (b i e)
freezeBy how a = freezeStorage how a >>= \storage -> case adopt storage of
  Just frozen -> return frozen
  Nothing -> getBounds a >>= \ends -> getElems a >>= \xs -> return $! listArray ends xs

-- | 'unsafeThaw' copies nothing where the two types store their elements alike, so the immutable
-- array must not be used afterwards.
thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw = thawBy Copy
unsafeThaw = thawBy Share

thawBy :: (Ix i, IArray a e, MArray b e m) => Transfer -> a i e -> m (b i e)
thawBy how a = case thawStorage how (storageOf a) of
  Just thawed -> thawed
  Nothing -> newListArray (bounds a) (elems a)

freezeSTUArray, unsafeFreezeSTUArray :: STUArray s i e -> ST s (UArray i e)
freezeSTUArray a = copy a >>= share
unsafeFreezeSTUArray = share

thawSTUArray, unsafeThawSTUArray :: UArray i e -> ST s (STUArray s i e)
thawSTUArray a = unshare a >>= copy
unsafeThawSTUArray = unshare

-- | The same bytes, as elements of another type. The bounds stay as they are.
castSTUArray :: STUArray s i a -> ST s (STUArray s i b)
castSTUArray (STUArray low high size bytes) = return (STUArray low high size bytes)
