-- | Types whose ranges can index an array.
module GHC.Ix (Ix (..), indexError, hopelessIndexError) where

import GHC.Base
import GHC.Enum
import GHC.Num
import GHC.Real
import GHC.Show

-- | A range is given by its least and its greatest index.
class Ord a => Ix a where
  range :: (a, a) -> [a]
  -- | The position of an index in a range. The unsafe one does not check that it is there.
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  -- | The number of indices. The unsafe one takes the range not to be empty.
  rangeSize, unsafeRangeSize :: (a, a) -> Int
  index bounds i = if inRange bounds i then unsafeIndex bounds i else hopelessIndexError
  {-# INLINE index #-}
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, high) = if inRange bounds high then unsafeIndex bounds high + 1 else 0
  unsafeRangeSize bounds@(_, high) = unsafeIndex bounds high + 1
  {-# MINIMAL range, (index | unsafeIndex), inRange #-}

-- | Reports an index outside a range, given the name of its type.
indexError :: Show a => (a, a) -> a -> String -> b
indexError bounds i name = errorWithoutStackTrace
  ("Ix{" ++ name ++ "}.index: Index (" ++ shows i (") out of range (" ++ shows bounds ")"))
{-# NOINLINE indexError #-}

-- | Reports a bad index that can't be shown.
hopelessIndexError :: Int
hopelessIndexError = errorWithoutStackTrace "Error in array index"
{-# NOINLINE hopelessIndexError #-}

between :: Ord a => (a, a) -> a -> Bool
between (low, high) i = low <= i && i <= high
{-# INLINE between #-}

checkedIndex :: (Ix a, Show a) => String -> (a, a) -> a -> Int
checkedIndex name (low, high) i
  | inRange (low, high) i = unsafeIndex (low, high) i
  | otherwise = indexError (low, high) i name
{-# INLINE checkedIndex #-}

-- | Takes its numbers unboxed, so that an inlined index check allocates nothing.
intIndexError :: Int# -> Int# -> Int# -> Int
intIndexError low high i = indexError (I# low, I# high) (I# i) "Int"
{-# NOINLINE intIndexError #-}

instance Ix Int where
  range (low, high) = [low .. high]
  {-# INLINE range #-}
  unsafeIndex (low, _) i = i - low
  index (I# low, I# high) (I# i)
    | between (I# low, I# high) (I# i) = I# (i -# low)
    | otherwise = intIndexError low high i
  {-# INLINE index #-}
  inRange (!low, !high) i = between (low, high) i
  {-# INLINE inRange #-}

instance Ix Word where
  range (low, high) = [low .. high]
  unsafeIndex (low, _) i = fromIntegral (i - low)
  inRange = between

instance Ix Integer where
  range (low, high) = [low .. high]
  unsafeIndex (low, _) i = fromInteger (i - low)
  index bounds i = checkedIndex "Integer" bounds i
  inRange = between

instance Ix Char where
  range (low, high) = [low .. high]
  unsafeIndex (low, _) i = ord i - ord low
  index bounds i = checkedIndex "Char" bounds i
  inRange = between

instance Ix Bool where
  range (low, high) = [low .. high]
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  index bounds i = checkedIndex "Bool" bounds i
  inRange = between

instance Ix Ordering where
  range (low, high) = [low .. high]
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  index bounds i = checkedIndex "Ordering" bounds i
  inRange = between

instance Ix () where
  range ((), ()) = [()]
  unsafeIndex ((), ()) () = 0
  inRange ((), ()) () = True

instance (Ix a, Ix b) => Ix (a, b) where
  range ((a0, b0), (a1, b1)) = [(a, b) | a <- range (a0, a1), b <- range (b0, b1)]
  {-# INLINE range #-}
  unsafeIndex ((a0, b0), (a1, b1)) (a, b) =
    unsafeIndex (a0, a1) a * unsafeRangeSize (b0, b1) + unsafeIndex (b0, b1) b
  {-# INLINE unsafeIndex #-}
  inRange ((a0, b0), (a1, b1)) (a, b) = inRange (a0, a1) a && inRange (b0, b1) b
  {-# INLINE inRange #-}

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range ((a0, b0, c0), (a1, b1, c1)) =
    [(a, b, c) | a <- range (a0, a1), b <- range (b0, b1), c <- range (c0, c1)]
  unsafeIndex ((a0, b0, c0), (a1, b1, c1)) (a, b, c) =
    unsafeIndex (((a0, b0), c0), ((a1, b1), c1)) ((a, b), c)
  {-# INLINE unsafeIndex #-}
  inRange ((a0, b0, c0), (a1, b1, c1)) (a, b, c) =
    inRange (a0, a1) a && inRange (b0, b1) b && inRange (c0, c1) c
  {-# INLINE inRange #-}

deriving instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f) => Ix (a, b, c, d, e, f)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g) => Ix (a, b, c, d, e, f, g)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h)
  => Ix (a, b, c, d, e, f, g, h)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i)
  => Ix (a, b, c, d, e, f, g, h, i)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j)
  => Ix (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k)
  => Ix (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m, Ix n)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m, Ix n, Ix o)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
