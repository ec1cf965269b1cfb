-- | Characters from their codes.
module GHC.Char (chr) where

import GHC.Base
import GHC.Show

-- | The character with a code, which must be a Unicode code point.
chr :: Int -> Char
chr code@(I# n)
  | isTrue# (leWord# (int2Word# n) 0x10FFFF##) = unsafeChr code
  | otherwise = badCode code
{-# INLINE chr #-}

badCode :: Int -> a
badCode code = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showSignedInt 9 code "")
{-# NOINLINE badCode #-}
