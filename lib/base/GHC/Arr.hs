{-# LANGUAGE RoleAnnotations #-}

-- | Boxed arrays, immutable and in 'ST'.
--
-- The unsafe functions take offsets from zero in place of indices, and do not check them.
module GHC.Arr
  ( Ix (..), Array (..), STArray (..), safeRangeSize, safeIndex, badSafeIndex, arrEleBottom,
    newSTArray, boundsSTArray, numElementsSTArray, readSTArray, writeSTArray, unsafeReadSTArray,
    unsafeWriteSTArray, freezeSTArray, unsafeFreezeSTArray, thawSTArray, unsafeThawSTArray, array,
    unsafeArray, listArray, accumArray, unsafeAccumArray, (//), unsafeReplace, accum, unsafeAccum,
    ixmap, amap, withElements, (!), unsafeAt, bounds, numElements, indices, elems, assocs,
    foldrElems
  ) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.List
import GHC.Num
import GHC.Show
import GHC.ST

infixl 9 !, //

-- | The least and the greatest index, the number of elements, and the elements.
data Array i e = Array !i !i !Int (Array# e)

data STArray s i e = STArray !i !i !Int (MutableArray# s e)

type role Array nominal representational
type role STArray nominal nominal representational

instance Eq (STArray s i e) where
  STArray _ _ _ a == STArray _ _ _ b = isTrue# (sameMutableArray# a b)

-- * Indices

-- | The size of a range, checked against an instance of 'Ix' that gives a negative one.
safeRangeSize :: Ix i => (i, i) -> Int
safeRangeSize ends = case rangeSize ends of
  size | size < 0 -> errorWithoutStackTrace "Negative range size"
       | otherwise -> size

-- | The offset of an index, checked against the bounds and against the number of elements.
safeIndex :: Ix i => (i, i) -> Int -> i -> Int
safeIndex ends size@(I# n) i = case index ends i of
  offset@(I# k)
    | isTrue# (ltWord# (int2Word# k) (int2Word# n)) -> offset
    | otherwise -> badSafeIndex offset size
{-# INLINE safeIndex #-}

badSafeIndex :: Int -> Int -> Int
badSafeIndex !offset !size = errorWithoutStackTrace
  ("Error in array index; " ++ shows offset (" not in range [0.." ++ shows size ")"))
{-# NOINLINE badSafeIndex #-}

-- | What an element holds if it was never given a value.
arrEleBottom :: a
arrEleBottom = errorWithoutStackTrace "(Array.!): undefined array element"
{-# NOINLINE arrEleBottom #-}

-- * Mutable arrays

newSTArray :: Ix i => (i, i) -> e -> ST s (STArray s i e)
newSTArray (low, high) x = ST (\s -> case safeRangeSize (low, high) of
  size@(I# n) -> case newArray# n x s of (# t, slots #) -> (# t, STArray low high size slots #))
{-# INLINE newSTArray #-}

boundsSTArray :: STArray s i e -> (i, i)
boundsSTArray (STArray low high _ _) = (low, high)

numElementsSTArray :: STArray s i e -> Int
numElementsSTArray (STArray _ _ size _) = size

readSTArray :: Ix i => STArray s i e -> i -> ST s e
readSTArray a@(STArray low high size _) i = unsafeReadSTArray a (safeIndex (low, high) size i)
{-# INLINE readSTArray #-}

writeSTArray :: Ix i => STArray s i e -> i -> e -> ST s ()
writeSTArray a@(STArray low high size _) i x = unsafeWriteSTArray a (safeIndex (low, high) size i) x
{-# INLINE writeSTArray #-}

unsafeReadSTArray :: STArray s i e -> Int -> ST s e
unsafeReadSTArray (STArray _ _ _ slots) (I# k) = ST (\s -> readArray# slots k s)

unsafeWriteSTArray :: STArray s i e -> Int -> e -> ST s ()
unsafeWriteSTArray (STArray _ _ _ slots) (I# k) x =
  ST (\s -> case writeArray# slots k x s of t -> (# t, () #))

-- | The unsafe conversions share the elements' storage, and the others copy it.
freezeSTArray, unsafeFreezeSTArray :: STArray s i e -> ST s (Array i e)
freezeSTArray (STArray low high size@(I# n) slots) =
  ST (\s -> case freezeArray# slots 0# n s of (# t, new #) -> (# t, Array low high size new #))
unsafeFreezeSTArray (STArray low high size slots) =
  ST (\s -> case unsafeFreezeArray# slots s of (# t, new #) -> (# t, Array low high size new #))

thawSTArray, unsafeThawSTArray :: Array i e -> ST s (STArray s i e)
thawSTArray (Array low high size@(I# n) slots) =
  ST (\s -> case thawArray# slots 0# n s of (# t, new #) -> (# t, STArray low high size new #))
unsafeThawSTArray (Array low high size slots) =
  ST (\s -> case unsafeThawArray# slots s of (# t, new #) -> (# t, STArray low high size new #))

-- * Construction

-- | Does an action for each item on a new array, and freezes that.
filled :: ST s (STArray s i e) -> (STArray s i e -> a -> ST s ()) -> [a] -> ST s (Array i e)
filled create action items = create >>= \ !a ->
  foldr (\item rest -> action a item >> rest) (unsafeFreezeSTArray a) items
{-# INLINE filled #-}

store :: STArray s i e -> (Int, e) -> ST s ()
store a (k, x) = unsafeWriteSTArray a k x
{-# INLINE store #-}

combine :: (e -> a -> e) -> STArray s i e -> (Int, a) -> ST s ()
combine f a (k, x) = unsafeReadSTArray a k >>= \old -> unsafeWriteSTArray a k $! f old x
{-# INLINE combine #-}

offsets :: Ix i => (i, i) -> Int -> [(i, a)] -> [(Int, a)]
offsets ends size pairs = [(safeIndex ends size i, x) | (i, x) <- pairs]
{-# INLINE offsets #-}

-- | An array from its bounds and pairs of an index and an element. The last pair for an index wins.
array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array (low, high) pairs =
  let !size = safeRangeSize (low, high) in unsafeArray (low, high) (offsets (low, high) size pairs)
{-# INLINE array #-}

unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> Array i e
unsafeArray ends pairs = runST (filled (newSTArray ends arrEleBottom) store pairs)
{-# INLINE unsafeArray #-}

-- | An array from its bounds and its elements in order.
listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray ends xs = runST (newSTArray ends arrEleBottom >>= \a@(STArray _ _ size _) ->
  let place x next = oneShot (\ !k ->
        unsafeWriteSTArray a k x >> if k + 1 == size then return () else next (k + 1))
   in when (size > 0) (foldr place (\ !_ -> return ()) xs 0) >> unsafeFreezeSTArray a)
{-# INLINE listArray #-}

-- | An array whose elements start alike and take in, strictly, each value given for their index.
accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
accumArray f start (low, high) pairs = let !size = safeRangeSize (low, high) in
  unsafeAccumArray f start (low, high) (offsets (low, high) size pairs)
{-# INLINE accumArray #-}

unsafeAccumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(Int, a)] -> Array i e
unsafeAccumArray f start ends pairs = runST (filled (newSTArray ends start) (combine f) pairs)
{-# INLINE unsafeAccumArray #-}

-- | A copy with some elements replaced.
(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
a@(Array low high size _) // pairs = unsafeReplace a (offsets (low, high) size pairs)
{-# INLINE (//) #-}

unsafeReplace :: Array i e -> [(Int, e)] -> Array i e
unsafeReplace a pairs = runST (filled (thawSTArray a) store pairs)
{-# INLINE unsafeReplace #-}

-- | A copy in which values are combined into some elements.
accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
accum f a@(Array low high size _) pairs = unsafeAccum f a (offsets (low, high) size pairs)
{-# INLINE accum #-}

unsafeAccum :: (e -> a -> e) -> Array i e -> [(Int, a)] -> Array i e
unsafeAccum f a pairs = runST (filled (thawSTArray a) (combine f) pairs)
{-# INLINE unsafeAccum #-}

-- | An array whose element at @i@ is that of another at @f i@.
ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap ends f a = listArray ends [a ! f i | i <- range ends]

amap :: (a -> b) -> Array i a -> Array i b
amap f source = withElements source (map f (elems source))

-- | An array with the bounds of another, from a list of exactly its elements.
withElements :: Array i a -> [b] -> Array i b
withElements (Array low high size@(I# n) _) xs = runST (filled create store (zip [0 ..] xs))
  where
    create = ST (\s -> case newArray# n arrEleBottom s of
      (# t, slots #) -> (# t, STArray low high size slots #))
{-# INLINE withElements #-}

-- * Access

(!) :: Ix i => Array i e -> i -> e
(!) a@(Array low high size _) i = unsafeAt a (safeIndex (low, high) size i)
{-# INLINE (!) #-}

unsafeAt :: Array i e -> Int -> e
unsafeAt a k = withElement a k id

-- | Fetches an element now, without evaluating it, so that nothing holds on to the array.
withElement :: Array i e -> Int -> (e -> r) -> r
withElement (Array _ _ _ slots) (I# k) use = case indexArray# slots k of (# x #) -> use x
{-# INLINE withElement #-}

bounds :: Array i e -> (i, i)
bounds (Array low high _ _) = (low, high)

numElements :: Array i e -> Int
numElements (Array _ _ size _) = size

indices :: Ix i => Array i e -> [i]
indices a = range (bounds a)
{-# INLINE indices #-}

elems :: Array i e -> [e]
elems a = build (\cons nil -> foldrElems cons nil a)
{-# INLINE elems #-}

assocs :: Ix i => Array i e -> [(i, e)]
assocs a = build (\cons nil ->
  let pair i rest = withElement a (safeIndex (bounds a) (numElements a) i) (\x -> cons (i, x) rest)
   in foldr pair nil (indices a))
{-# INLINE assocs #-}

foldrElems :: (e -> b -> b) -> b -> Array i e -> b
foldrElems step end a@(Array _ _ size _) = go 0
  where
    go k = if k == size then end else withElement a k (\x -> step x (go (k + 1)))
{-# INLINE foldrElems #-}

instance Functor (Array i) where
  fmap = amap

instance (Ix i, Eq e) => Eq (Array i e) where
  a == b
    | numElements a == 0 = numElements b == 0
    | otherwise = bounds a == bounds b && and (zipWith (==) (elems a) (elems b))

instance (Ix i, Ord e) => Ord (Array i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence a = showParen (precedence > appPrec) $
    showString "array " . showsPrec appPrec1 (bounds a) . showSpace . showsPrec appPrec1 (assocs a)
