{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- | Values that can be stored unboxed in byte arrays and at addresses.
module Data.Primitive.Types
  (Prim (..), sizeOf, alignment, defaultSetByteArray#, defaultSetOffAddr#, Ptr (..)) where

import GHC.Base hiding (setByteArray#)
import GHC.Int
import GHC.Ptr
import GHC.Word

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

instance Prim Char where
  sizeOf# _ = 4#
  alignment# _ = 4#
  indexByteArray# a at = C# (indexWideCharArray# a at)
  readByteArray# a at s = case readWideCharArray# a at s of (# t, x #) -> (# t, C# x #)
  writeByteArray# a at (C# x) s = writeWideCharArray# a at x s
  indexOffAddr# p at = C# (indexWideCharOffAddr# p at)
  readOffAddr# p at s = case readWideCharOffAddr# p at s of (# t, x #) -> (# t, C# x #)
  writeOffAddr# p at (C# x) s = writeWideCharOffAddr# p at x s

instance Prim Int where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = I# (indexIntArray# a at)
  readByteArray# a at s = case readIntArray# a at s of (# t, x #) -> (# t, I# x #)
  writeByteArray# a at (I# x) s = writeIntArray# a at x s
  indexOffAddr# p at = I# (indexIntOffAddr# p at)
  readOffAddr# p at s = case readIntOffAddr# p at s of (# t, x #) -> (# t, I# x #)
  writeOffAddr# p at (I# x) s = writeIntOffAddr# p at x s

instance Prim Word where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = W# (indexWordArray# a at)
  readByteArray# a at s = case readWordArray# a at s of (# t, x #) -> (# t, W# x #)
  writeByteArray# a at (W# x) s = writeWordArray# a at x s
  indexOffAddr# p at = W# (indexWordOffAddr# p at)
  readOffAddr# p at s = case readWordOffAddr# p at s of (# t, x #) -> (# t, W# x #)
  writeOffAddr# p at (W# x) s = writeWordOffAddr# p at x s

instance Prim Float where
  sizeOf# _ = 4#
  alignment# _ = 4#
  indexByteArray# a at = F# (indexFloatArray# a at)
  readByteArray# a at s = case readFloatArray# a at s of (# t, x #) -> (# t, F# x #)
  writeByteArray# a at (F# x) s = writeFloatArray# a at x s
  indexOffAddr# p at = F# (indexFloatOffAddr# p at)
  readOffAddr# p at s = case readFloatOffAddr# p at s of (# t, x #) -> (# t, F# x #)
  writeOffAddr# p at (F# x) s = writeFloatOffAddr# p at x s

instance Prim Double where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = D# (indexDoubleArray# a at)
  readByteArray# a at s = case readDoubleArray# a at s of (# t, x #) -> (# t, D# x #)
  writeByteArray# a at (D# x) s = writeDoubleArray# a at x s
  indexOffAddr# p at = D# (indexDoubleOffAddr# p at)
  readOffAddr# p at s = case readDoubleOffAddr# p at s of (# t, x #) -> (# t, D# x #)
  writeOffAddr# p at (D# x) s = writeDoubleOffAddr# p at x s

instance Prim (Ptr a) where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = Ptr (indexAddrArray# a at)
  readByteArray# a at s = case readAddrArray# a at s of (# t, x #) -> (# t, Ptr x #)
  writeByteArray# a at (Ptr x) s = writeAddrArray# a at x s
  indexOffAddr# p at = Ptr (indexAddrOffAddr# p at)
  readOffAddr# p at s = case readAddrOffAddr# p at s of (# t, x #) -> (# t, Ptr x #)
  writeOffAddr# p at (Ptr x) s = writeAddrOffAddr# p at x s

instance Prim (FunPtr a) where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = FunPtr (indexAddrArray# a at)
  readByteArray# a at s = case readAddrArray# a at s of (# t, x #) -> (# t, FunPtr x #)
  writeByteArray# a at (FunPtr x) s = writeAddrArray# a at x s
  indexOffAddr# p at = FunPtr (indexAddrOffAddr# p at)
  readOffAddr# p at s = case readAddrOffAddr# p at s of (# t, x #) -> (# t, FunPtr x #)
  writeOffAddr# p at (FunPtr x) s = writeAddrOffAddr# p at x s

instance Prim Int8 where
  sizeOf# _ = 1#
  alignment# _ = 1#
  indexByteArray# a at = I8# (indexInt8Array# a at)
  readByteArray# a at s = case readInt8Array# a at s of (# t, x #) -> (# t, I8# x #)
  writeByteArray# a at (I8# x) s = writeInt8Array# a at x s
  indexOffAddr# p at = I8# (indexInt8OffAddr# p at)
  readOffAddr# p at s = case readInt8OffAddr# p at s of (# t, x #) -> (# t, I8# x #)
  writeOffAddr# p at (I8# x) s = writeInt8OffAddr# p at x s

instance Prim Int16 where
  sizeOf# _ = 2#
  alignment# _ = 2#
  indexByteArray# a at = I16# (indexInt16Array# a at)
  readByteArray# a at s = case readInt16Array# a at s of (# t, x #) -> (# t, I16# x #)
  writeByteArray# a at (I16# x) s = writeInt16Array# a at x s
  indexOffAddr# p at = I16# (indexInt16OffAddr# p at)
  readOffAddr# p at s = case readInt16OffAddr# p at s of (# t, x #) -> (# t, I16# x #)
  writeOffAddr# p at (I16# x) s = writeInt16OffAddr# p at x s

instance Prim Int32 where
  sizeOf# _ = 4#
  alignment# _ = 4#
  indexByteArray# a at = I32# (indexInt32Array# a at)
  readByteArray# a at s = case readInt32Array# a at s of (# t, x #) -> (# t, I32# x #)
  writeByteArray# a at (I32# x) s = writeInt32Array# a at x s
  indexOffAddr# p at = I32# (indexInt32OffAddr# p at)
  readOffAddr# p at s = case readInt32OffAddr# p at s of (# t, x #) -> (# t, I32# x #)
  writeOffAddr# p at (I32# x) s = writeInt32OffAddr# p at x s

instance Prim Int64 where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = I64# (indexInt64Array# a at)
  readByteArray# a at s = case readInt64Array# a at s of (# t, x #) -> (# t, I64# x #)
  writeByteArray# a at (I64# x) s = writeInt64Array# a at x s
  indexOffAddr# p at = I64# (indexInt64OffAddr# p at)
  readOffAddr# p at s = case readInt64OffAddr# p at s of (# t, x #) -> (# t, I64# x #)
  writeOffAddr# p at (I64# x) s = writeInt64OffAddr# p at x s

instance Prim Word8 where
  sizeOf# _ = 1#
  alignment# _ = 1#
  indexByteArray# a at = W8# (indexWord8Array# a at)
  readByteArray# a at s = case readWord8Array# a at s of (# t, x #) -> (# t, W8# x #)
  writeByteArray# a at (W8# x) s = writeWord8Array# a at x s
  indexOffAddr# p at = W8# (indexWord8OffAddr# p at)
  readOffAddr# p at s = case readWord8OffAddr# p at s of (# t, x #) -> (# t, W8# x #)
  writeOffAddr# p at (W8# x) s = writeWord8OffAddr# p at x s

instance Prim Word16 where
  sizeOf# _ = 2#
  alignment# _ = 2#
  indexByteArray# a at = W16# (indexWord16Array# a at)
  readByteArray# a at s = case readWord16Array# a at s of (# t, x #) -> (# t, W16# x #)
  writeByteArray# a at (W16# x) s = writeWord16Array# a at x s
  indexOffAddr# p at = W16# (indexWord16OffAddr# p at)
  readOffAddr# p at s = case readWord16OffAddr# p at s of (# t, x #) -> (# t, W16# x #)
  writeOffAddr# p at (W16# x) s = writeWord16OffAddr# p at x s

instance Prim Word32 where
  sizeOf# _ = 4#
  alignment# _ = 4#
  indexByteArray# a at = W32# (indexWord32Array# a at)
  readByteArray# a at s = case readWord32Array# a at s of (# t, x #) -> (# t, W32# x #)
  writeByteArray# a at (W32# x) s = writeWord32Array# a at x s
  indexOffAddr# p at = W32# (indexWord32OffAddr# p at)
  readOffAddr# p at s = case readWord32OffAddr# p at s of (# t, x #) -> (# t, W32# x #)
  writeOffAddr# p at (W32# x) s = writeWord32OffAddr# p at x s

instance Prim Word64 where
  sizeOf# _ = 8#
  alignment# _ = 8#
  indexByteArray# a at = W64# (indexWord64Array# a at)
  readByteArray# a at s = case readWord64Array# a at s of (# t, x #) -> (# t, W64# x #)
  writeByteArray# a at (W64# x) s = writeWord64Array# a at x s
  indexOffAddr# p at = W64# (indexWord64OffAddr# p at)
  readOffAddr# p at s = case readWord64OffAddr# p at s of (# t, x #) -> (# t, W64# x #)
  writeOffAddr# p at (W64# x) s = writeWord64OffAddr# p at x s
