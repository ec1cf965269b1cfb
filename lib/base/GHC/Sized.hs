{-# LANGUAGE FunctionalDependencies #-}
-- | What the sized integer types of "GHC.Int" and "GHC.Word" share.
module GHC.Sized (Sized (..), lowBits, rotateWithin) where

import GHC.Base
import GHC.Bits
import GHC.Num
import GHC.Real

-- | A type whose values are some of those of 'Int' or 'Word'.
class Sized a wide | a -> wide where
  widen :: a -> wide
  -- | Keeps the low bits.
  narrow :: wide -> a
  -- | For a value known to be in range.
  assume :: wide -> a

-- | The low bits of a number, with zeros above them.
lowBits :: Integral a => Int -> a -> Word
lowBits count x = fromIntegral x .&. unsafeShiftR (complement 0) (64 - count)
{-# INLINE lowBits #-}

-- | Rotates left within a width that is a power of two. Bits above the width are left over.
rotateWithin :: Int -> Word -> Int -> Word
rotateWithin width x by =
  unsafeShiftL x (by .&. (width - 1)) .|. unsafeShiftR x (negate by .&. (width - 1))
{-# INLINE rotateWithin #-}
