{-# LANGUAGE DerivingStrategies #-}
-- | Addresses outside the Haskell heap.
module Foreign.Ptr
  ( Ptr, nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , FunPtr, nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr
  , IntPtr (..), ptrToIntPtr, intPtrToPtr, WordPtr (..), ptrToWordPtr, wordPtrToPtr
  ) where

import Data.Bits
import Foreign.Storable
import GHC.Ptr
import Prelude

-- | An address as a signed number.
newtype IntPtr = IntPtr Int
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Bounded, Bits, FiniteBits, Storable)

-- | An address as an unsigned number.
newtype WordPtr = WordPtr Word
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Bounded, Bits, FiniteBits, Storable)

ptrToIntPtr :: Ptr a -> IntPtr
ptrToIntPtr p = IntPtr (minusPtr p nullPtr)

intPtrToPtr :: IntPtr -> Ptr a
intPtrToPtr (IntPtr n) = plusPtr nullPtr n

ptrToWordPtr :: Ptr a -> WordPtr
ptrToWordPtr = fromIntegral . ptrToIntPtr

wordPtrToPtr :: WordPtr -> Ptr a
wordPtrToPtr = intPtrToPtr . fromIntegral
