-- | The errors that vectors raise.
module Data.Vector.Check (inRange, inSlice, require) where

-- | The result, if the index is below the length.
inRange :: Int -> Int -> a -> a
inRange i n result = if (fromIntegral i :: Word) < fromIntegral n then result else outOfRange i n
{-# INLINE inRange #-}

outOfRange :: Int -> Int -> a
outOfRange i n = errorWithoutStackTrace ("index out of bounds " ++ show (i, n))
{-# NOINLINE outOfRange #-}

-- | The result, if a start and a length fit in the whole length.
inSlice :: Int -> Int -> Int -> a -> a
inSlice i n whole result
  | i >= 0 && n >= 0 && n <= whole - i = result
  | otherwise = errorWithoutStackTrace ("invalid slice " ++ show (i, n, whole))
{-# INLINE inSlice #-}

require :: Bool -> String -> a -> a
require holds message result = if holds then result else errorWithoutStackTrace message
{-# INLINE require #-}
