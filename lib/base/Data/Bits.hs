-- | Bitwise operations on signed and unsigned integers.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized,
    oneBits, (.^.), (.<<.), (.>>.), (!<<.), (!>>.)
  ) where

import GHC.Bits
import GHC.Types (Int)

infixl 8 .<<., .>>., !<<., !>>.
infixl 6 .^.

oneBits :: FiniteBits a => a
oneBits = complement zeroBits

(.^.) :: Bits a => a -> a -> a
(.^.) = xor

-- | The shifts as operators. Those with an exclamation mark are the unsafe ones.
(.<<.), (.>>.), (!<<.), (!>>.) :: Bits a => a -> Int -> a
(.<<.) = shiftL
(.>>.) = shiftR
(!<<.) = unsafeShiftL
(!>>.) = unsafeShiftR
