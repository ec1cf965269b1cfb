{-# LANGUAGE CPP, DerivingStrategies, MagicHash, UnboxedTuples #-}
-- | Values that can be stored unboxed in byte arrays and at addresses.
module Data.Primitive.Types
  (Prim (..), sizeOf, alignment, defaultSetByteArray#, defaultSetOffAddr#, PrimStorable (..), Ptr (..)) where

import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Monoid (Dual (..), Product (..), Sum (..))
import Data.Ord (Down (..))
import Data.Semigroup (First (..), Last (..), Max (..), Min (..))
import Foreign.C.Types
import Foreign.Ptr (IntPtr (..), WordPtr (..))
import qualified Foreign.Storable as Storable
import GHC.Base hiding (setByteArray#)
import GHC.Int
import GHC.Ptr
import GHC.Word
import System.Posix.Types

-- | Offsets and counts are in elements.
class Prim a where
  sizeOf#, alignment# :: a -> Int#
  indexByteArray# :: ByteArray# -> Int# -> a
  readByteArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, a #)
  writeByteArray# :: MutableByteArray# s -> Int# -> a -> State# s -> State# s
  setByteArray# :: MutableByteArray# s -> Int# -> Int# -> a -> State# s -> State# s
  indexOffAddr# :: Addr# -> Int# -> a
  readOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, a #)
  writeOffAddr# :: Addr# -> Int# -> a -> State# s -> State# s
  setOffAddr# :: Addr# -> Int# -> Int# -> a -> State# s -> State# s

  setByteArray# a at count x s = defaultSetByteArray# a at count x s
  setOffAddr# p at count x s = defaultSetOffAddr# p at count x s

-- | In bytes. The argument is ignored.
sizeOf, alignment :: Prim a => a -> Int
sizeOf x = I# (sizeOf# x)
alignment x = I# (alignment# x)

defaultSetByteArray# :: Prim a => MutableByteArray# s -> Int# -> Int# -> a -> State# s -> State# s
defaultSetByteArray# a at count !x s
  | isTrue# (count <=# 0#) = s
  | otherwise = defaultSetByteArray# a (at +# 1#) (count -# 1#) x (writeByteArray# a at x s)

defaultSetOffAddr# :: Prim a => Addr# -> Int# -> Int# -> a -> State# s -> State# s
defaultSetOffAddr# p at count !x s
  | isTrue# (count <=# 0#) = s
  | otherwise = defaultSetOffAddr# p (at +# 1#) (count -# 1#) x (writeOffAddr# p at x s)

-- | Writes the first few elements, and then doubles what is written by copying it.
fill :: Prim a => MutableByteArray# s -> Int# -> Int# -> a -> State# s -> State# s
fill a at count x s0
  | isTrue# (count <=# 64#) = defaultSetByteArray# a at count x s0
  | otherwise = double (64# *# width) (defaultSetByteArray# a at 64# x s0)
  where
    !(I# width) = sizeOf x
    double done s = case min (I# done) (I# (count *# width -# done)) of
      I# 0# -> s
      I# more -> double (done +# more) (copyMutableByteArray# a (at *# width) a (at *# width +# done) more s)

#define MACHINE(t, box, width, index, read, write, indexAt, readAt, writeAt) \
instance Prim (t) where { \
  sizeOf# _ = width; \
  alignment# _ = width; \
  indexByteArray# a at = box (index a at); \
  readByteArray# a at s = case read a at s of {(# after, x #) -> (# after, box x #)}; \
  writeByteArray# a at (box x) s = write a at x s; \
  setByteArray# a at count x s = fill a at count x s; \
  indexOffAddr# p at = box (indexAt p at); \
  readOffAddr# p at s = case readAt p at s of {(# after, x #) -> (# after, box x #)}; \
  writeOffAddr# p at (box x) s = writeAt p at x s }

MACHINE(Char, C#, 4#, indexWideCharArray#, readWideCharArray#, writeWideCharArray#, indexWideCharOffAddr#, readWideCharOffAddr#, writeWideCharOffAddr#)
MACHINE(Int, I#, 8#, indexIntArray#, readIntArray#, writeIntArray#, indexIntOffAddr#, readIntOffAddr#, writeIntOffAddr#)
MACHINE(Word, W#, 8#, indexWordArray#, readWordArray#, writeWordArray#, indexWordOffAddr#, readWordOffAddr#, writeWordOffAddr#)
MACHINE(Float, F#, 4#, indexFloatArray#, readFloatArray#, writeFloatArray#, indexFloatOffAddr#, readFloatOffAddr#, writeFloatOffAddr#)
MACHINE(Double, D#, 8#, indexDoubleArray#, readDoubleArray#, writeDoubleArray#, indexDoubleOffAddr#, readDoubleOffAddr#, writeDoubleOffAddr#)
MACHINE(Int8, I8#, 1#, indexInt8Array#, readInt8Array#, writeInt8Array#, indexInt8OffAddr#, readInt8OffAddr#, writeInt8OffAddr#)
MACHINE(Int16, I16#, 2#, indexInt16Array#, readInt16Array#, writeInt16Array#, indexInt16OffAddr#, readInt16OffAddr#, writeInt16OffAddr#)
MACHINE(Int32, I32#, 4#, indexInt32Array#, readInt32Array#, writeInt32Array#, indexInt32OffAddr#, readInt32OffAddr#, writeInt32OffAddr#)
MACHINE(Int64, I64#, 8#, indexInt64Array#, readInt64Array#, writeInt64Array#, indexInt64OffAddr#, readInt64OffAddr#, writeInt64OffAddr#)
MACHINE(Word8, W8#, 1#, indexWord8Array#, readWord8Array#, writeWord8Array#, indexWord8OffAddr#, readWord8OffAddr#, writeWord8OffAddr#)
MACHINE(Word16, W16#, 2#, indexWord16Array#, readWord16Array#, writeWord16Array#, indexWord16OffAddr#, readWord16OffAddr#, writeWord16OffAddr#)
MACHINE(Word32, W32#, 4#, indexWord32Array#, readWord32Array#, writeWord32Array#, indexWord32OffAddr#, readWord32OffAddr#, writeWord32OffAddr#)
MACHINE(Word64, W64#, 8#, indexWord64Array#, readWord64Array#, writeWord64Array#, indexWord64OffAddr#, readWord64OffAddr#, writeWord64OffAddr#)
MACHINE(Ptr a, Ptr, 8#, indexAddrArray#, readAddrArray#, writeAddrArray#, indexAddrOffAddr#, readAddrOffAddr#, writeAddrOffAddr#)
MACHINE(FunPtr a, FunPtr, 8#, indexAddrArray#, readAddrArray#, writeAddrArray#, indexAddrOffAddr#, readAddrOffAddr#, writeAddrOffAddr#)

#define NEWTYPE(t) deriving newtype instance Prim t

NEWTYPE(CChar); NEWTYPE(CSChar); NEWTYPE(CUChar); NEWTYPE(CShort); NEWTYPE(CUShort)
NEWTYPE(CInt); NEWTYPE(CUInt); NEWTYPE(CLong); NEWTYPE(CULong); NEWTYPE(CLLong)
NEWTYPE(CULLong); NEWTYPE(CPtrdiff); NEWTYPE(CSize); NEWTYPE(CWchar); NEWTYPE(CSigAtomic)
NEWTYPE(CBool); NEWTYPE(CIntPtr); NEWTYPE(CUIntPtr); NEWTYPE(CIntMax); NEWTYPE(CUIntMax)
NEWTYPE(CClock); NEWTYPE(CTime); NEWTYPE(CUSeconds); NEWTYPE(CSUSeconds); NEWTYPE(CFloat)
NEWTYPE(CDouble); NEWTYPE(IntPtr); NEWTYPE(WordPtr); NEWTYPE(CBlkCnt); NEWTYPE(CBlkSize)
NEWTYPE(CCc); NEWTYPE(CClockId); NEWTYPE(CDev); NEWTYPE(CFsBlkCnt); NEWTYPE(CFsFilCnt)
NEWTYPE(CGid); NEWTYPE(CId); NEWTYPE(CIno); NEWTYPE(CKey); NEWTYPE(CMode)
NEWTYPE(CNlink); NEWTYPE(COff); NEWTYPE(CPid); NEWTYPE(CRLim); NEWTYPE(CSpeed)
NEWTYPE(CSsize); NEWTYPE(CTcflag); NEWTYPE(CTimer); NEWTYPE(CUid); NEWTYPE(Fd)

deriving newtype instance Prim a => Prim (Identity a)
deriving newtype instance Prim a => Prim (Down a)
deriving newtype instance Prim a => Prim (Dual a)
deriving newtype instance Prim a => Prim (Sum a)
deriving newtype instance Prim a => Prim (Product a)
deriving newtype instance Prim a => Prim (Min a)
deriving newtype instance Prim a => Prim (Max a)
deriving newtype instance Prim a => Prim (First a)
deriving newtype instance Prim a => Prim (Last a)
deriving newtype instance Prim a => Prim (Const a b)

-- | Gives a type its 'Storable.Storable' instance, with @deriving via@.
newtype PrimStorable a = PrimStorable {getPrimStorable :: a}

instance Prim a => Storable.Storable (PrimStorable a) where
  sizeOf = sizeOf . getPrimStorable
  alignment = alignment . getPrimStorable
  peekElemOff (Ptr p) (I# at) = PrimStorable <$> IO (readOffAddr# p at)
  pokeElemOff (Ptr p) (I# at) (PrimStorable x) = IO (\s -> case writeOffAddr# p at x s of t -> (# t, () #))
