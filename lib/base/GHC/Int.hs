{-# LANGUAGE CPP #-}
-- | Signed integers of fixed widths, whose arithmetic wraps around.
module GHC.Int (Int (..), Int8 (..), Int16 (..), Int32 (..), Int64 (..)) where

import GHC.Base
import GHC.Bits
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Read
import GHC.Real
import GHC.Show
import GHC.Sized
import Text.Read.Number (readsWrapping)

#define WIDE Int
#define WIDE_BOX I#
#define SIGNED 1

-- | A signed integer of 8 bits.
data Int8 = I8# Int#

#define TYPE Int8
#define BOX I8#
#define NAME "Int8"
#define NARROW narrow8Int#
#define BITS 8
#define LOW -0x80
#define HIGH 0x7F
#include "Sized.inc"

-- | A signed integer of 16 bits.
data Int16 = I16# Int#

#define TYPE Int16
#define BOX I16#
#define NAME "Int16"
#define NARROW narrow16Int#
#define BITS 16
#define LOW -0x8000
#define HIGH 0x7FFF
#include "Sized.inc"

-- | A signed integer of 32 bits.
data Int32 = I32# Int#

#define TYPE Int32
#define BOX I32#
#define NAME "Int32"
#define NARROW narrow32Int#
#define BITS 32
#define LOW -0x80000000
#define HIGH 0x7FFFFFFF
#include "Sized.inc"

-- | A signed integer of 64 bits.
data Int64 = I64# Int#

#define TYPE Int64
#define BOX I64#
#define NAME "Int64"
#define NARROW
#define BITS 64
#define LOW minBound
#define HIGH maxBound
#include "Sized.inc"
