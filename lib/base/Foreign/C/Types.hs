{-# LANGUAGE DerivingStrategies #-}
-- | The basic types of C on 64-bit Linux. @CChar@ and @CWchar@ are signed on every machine.
module Foreign.C.Types
  ( CChar (..), CSChar (..), CUChar (..), CShort (..), CUShort (..), CInt (..), CUInt (..)
  , CLong (..), CULong (..), CLLong (..), CULLong (..), CPtrdiff (..), CSize (..), CWchar (..)
  , CSigAtomic (..), CBool (..), CIntPtr (..), CUIntPtr (..), CIntMax (..), CUIntMax (..)
  , CClock (..), CTime (..), CUSeconds (..), CSUSeconds (..), CFloat (..), CDouble (..), CFile
  , CFpos, CJmpBuf
  ) where

import Data.Bits
import Data.Int
import Data.Word
import Foreign.Storable
import GHC.Ix
import Prelude

newtype CChar = CChar Int8
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CSChar = CSChar Int8
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CUChar = CUChar Word8
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CShort = CShort Int16
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CUShort = CUShort Word16
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CInt = CInt Int32
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CUInt = CUInt Word32
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CLong = CLong Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CULong = CULong Word64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CLLong = CLLong Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CULLong = CULLong Word64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CPtrdiff = CPtrdiff Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CSize = CSize Word64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CWchar = CWchar Int32
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CSigAtomic = CSigAtomic Int32
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CBool = CBool Word8
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CIntPtr = CIntPtr Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CUIntPtr = CUIntPtr Word64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CIntMax = CIntMax Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CUIntMax = CUIntMax Word64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CClock = CClock Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real)

newtype CTime = CTime Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real)

newtype CUSeconds = CUSeconds Word32
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real)

newtype CSUSeconds = CSUSeconds Int64
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real)

newtype CFloat = CFloat Float
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Fractional, Floating, RealFrac, RealFloat)

newtype CDouble = CDouble Double
  deriving newtype (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Fractional, Floating, RealFrac, RealFloat)

-- | Types that are only ever pointed to.
data CFile

data CFpos

data CJmpBuf
