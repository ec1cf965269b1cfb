-- | Bitwise operations on signed and unsigned integers.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized
  ) where

import GHC.Bits
