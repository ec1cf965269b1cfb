-- | Builders of whole numbers.
module Data.Text.Lazy.Builder.Int (decimal, hexadecimal) where

import Control.Monad (when)
import Data.Text.Array (unsafeWrite)
import Data.Text.Internal.Builder
import GHC.Num.Integer (Integer (IS))
import Numeric (showHex)

decimal :: Integral a => a -> Builder
decimal n = case toInteger n of
  small@(IS _) -> decimalInt (fromInteger small)
  large -> fromString (show large)
{-# INLINE decimal #-}

decimalInt :: Int -> Builder
decimalInt !n = bounded 20 $ \array at -> do
  let magnitude = fromIntegral (abs n) :: Word
      start = if n < 0 then at + 1 else at
      measure !end !limit = if magnitude >= limit then measure (end + 1) (limit * 10) else end
      write !position !rest = case quotRem rest 10 of
        (higher, digit) -> do
          unsafeWrite array position (0x30 + fromIntegral digit)
          when (higher > 0) (write (position - 1) higher)
      final = measure start 10
  when (n < 0) (unsafeWrite array at 0x2D)
  write final magnitude
  return $! final + 1
{-# NOINLINE decimalInt #-}

-- | In lower case. The number must not be negative.
hexadecimal :: Integral a => a -> Builder
hexadecimal n
  | n < 0 = errorWithoutStackTrace "Data.Text.Lazy.Builder.Int.hexadecimal: applied to negative number"
  | otherwise = fromString (showHex (toInteger n) "")
