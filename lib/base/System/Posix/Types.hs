{-# LANGUAGE CPP, DerivingStrategies #-}
-- | The types of POSIX, with the widths that they have on x86-64 Linux.
module System.Posix.Types where

import Data.Bits
import Data.Int
import Data.Ix
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (Ptr)
import Foreign.Storable
import Prelude

#define INTEGRAL(NAME, INSIDE) \
newtype NAME = NAME INSIDE deriving newtype \
  (Eq, Ord, Show, Read, Num, Enum, Storable, Real, Integral, Bounded, Ix, Bits, FiniteBits)

INTEGRAL(CBlkCnt, Int64)
INTEGRAL(CBlkSize, Int64)
INTEGRAL(CCc, Word8)
INTEGRAL(CClockId, Int32)
INTEGRAL(CDev, Word64)
INTEGRAL(CFsBlkCnt, Word64)
INTEGRAL(CFsFilCnt, Word64)
INTEGRAL(CGid, Word32)
INTEGRAL(CId, Word32)
INTEGRAL(CIno, Word64)
INTEGRAL(CKey, Int32)
INTEGRAL(CMode, Word32)
INTEGRAL(CNfds, Word64)
INTEGRAL(CNlink, Word64)
INTEGRAL(COff, Int64)
INTEGRAL(CPid, Int32)
INTEGRAL(CRLim, Word64)
INTEGRAL(CSocklen, Word32)
INTEGRAL(CSpeed, Word32)
INTEGRAL(CSsize, Int64)
INTEGRAL(CTcflag, Word32)
INTEGRAL(CUid, Word32)
INTEGRAL(Fd, CInt)

newtype CTimer = CTimer (Ptr ())
  deriving newtype (Eq, Ord, Show, Storable)

type ByteCount = CSize
type ClockTick = CClock
type DeviceID = CDev
type EpochTime = CTime
type FileID = CIno
type FileMode = CMode
type FileOffset = COff
type GroupID = CGid
type Limit = CLong
type LinkCount = CNlink
type ProcessGroupID = CPid
type ProcessID = CPid
type UserID = CUid
