-- | What is known of the length of a stream.
module Data.Vector.Fusion.Bundle.Size
  (Size (..), clampedSubtract, smaller, smallerThan, larger, toMax, upperBound, lowerBound) where

data Size = Exact Int | Max Int | Unknown
  deriving (Eq, Show)

instance Num Size where
  (+) = combine added
  {-# INLINE (+) #-}
  (-) = clampedSubtract
  (*) = combine (*)
  abs = id
  signum size = combine (const . signum) size size
  fromInteger = Exact . fromInteger

added :: Int -> Int -> Int
added m n = if m > maxBound - n then errorWithoutStackTrace "Data.Vector: the length overflows" else m + n

-- | For a function that never falls when an argument rises.
combine :: (Int -> Int -> Int) -> Size -> Size -> Size
combine f (Exact m) (Exact n) = Exact (f m n)
combine f a b = maybe Unknown Max (f <$> upperBound a <*> upperBound b)
{-# INLINE combine #-}

clampedSubtract, smaller, larger :: Size -> Size -> Size
clampedSubtract a (Exact n) = combine (\m _ -> max 0 (m - n)) a a
clampedSubtract a _ = toMax a
smaller Unknown b = toMax b
smaller a Unknown = toMax a
smaller a b = combine min a b
larger = combine max
{-# INLINE clampedSubtract #-}
{-# INLINE smaller #-}
{-# INLINE larger #-}

-- | An unknown size stays unknown, so that a generous limit reserves no memory.
smallerThan :: Int -> Size -> Size
smallerThan n size = combine min size (Exact n)
{-# INLINE smallerThan #-}

toMax :: Size -> Size
toMax = maybe Unknown Max . upperBound
{-# INLINE toMax #-}

upperBound :: Size -> Maybe Int
upperBound (Exact n) = Just n
upperBound (Max n) = Just n
upperBound Unknown = Nothing
{-# INLINE upperBound #-}

lowerBound :: Size -> Int
lowerBound (Exact n) = n
lowerBound _ = 0
{-# INLINE lowerBound #-}
