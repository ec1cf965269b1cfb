{-# LANGUAGE RoleAnnotations #-}

-- | The unlifted types and the operations on them, under the names that GHC gives them.
--
-- A comparison gives @1#@ or @0#@. No operation checks its arguments. The names without a hash are
-- Core's own operations, which count offsets in bytes and load narrow values zero-extended.
module GHC.Prim
  ( Int#, Word#, Char#, Float#, Double#, Addr#, State#, RealWorld, ByteArray#, MutableByteArray#,
    Array#, MutableArray#, SmallArray#, SmallMutableArray#, MutVar#, (+#), (-#), (*#), quotInt#,
    remInt#, andI#, orI#, xorI#, uncheckedIShiftL#, uncheckedIShiftRA#, uncheckedIShiftRL#, (==#),
    (/=#), (<#), (<=#), (>#), (>=#), negateInt#, notI#, narrow8Int#, narrow16Int#, narrow32Int#,
    addIntC#, subIntC#, mulIntC#, quotRemInt#, mulIntMayOflo#, timesInt2#, plusWord#, minusWord#,
    timesWord#, quotWord#, remWord#, and#, or#, xor#, uncheckedShiftL#, uncheckedShiftRL#, not#,
    popCnt#, popCnt64#, clz#, clz64#, ctz#, ctz64#, byteSwap#, byteSwap64#, eqWord#, neWord#,
    ltWord#, leWord#, gtWord#, geWord#, int2Word#, word2Int#, narrow8Word#, narrow16Word#,
    narrow32Word#, popCnt8#, popCnt16#, popCnt32#, clz8#, clz16#, clz32#, ctz8#, ctz16#, ctz32#,
    byteSwap16#, byteSwap32#, quotRemWord#, addWordC#, subWordC#, plusWord2#, timesWord2#, ord#,
    chr#, eqChar#, neChar#, ltChar#, leChar#, gtChar#, geChar#, addr2Int#, int2Addr#, plusAddr#,
    minusAddr#, remAddr#, eqAddr#, neAddr#, ltAddr#, leAddr#, gtAddr#, geAddr#, (+##), (-##), (*##),
    (/##), (==##), (/=##), (<##), (<=##), (>##), (>=##), plusFloat#, minusFloat#, timesFloat#,
    divideFloat#, eqFloat#, neFloat#, ltFloat#, leFloat#, gtFloat#, geFloat#, negateDouble#,
    fabsDouble#, sqrtDouble#, int2Double#, word2Double#, castDoubleToWord64#, castWord64ToDouble#,
    negateFloat#, fabsFloat#, sqrtFloat#, int2Float#, word2Float#, castFloatToWord32#,
    castWord32ToFloat#, double2Int#, double2Float#, float2Double#, expDouble#, expm1Double#,
    logDouble#, log1pDouble#, sinDouble#, cosDouble#, tanDouble#, asinDouble#, acosDouble#,
    atanDouble#, sinhDouble#, coshDouble#, tanhDouble#, asinhDouble#, acoshDouble#, atanhDouble#,
    (**##), expFloat#, expm1Float#, logFloat#, log1pFloat#, sinFloat#, cosFloat#, tanFloat#,
    asinFloat#, acosFloat#, atanFloat#, sinhFloat#, coshFloat#, tanhFloat#, asinhFloat#,
    acoshFloat#, atanhFloat#, powerFloat#, float2Int#, double2Word#, float2Word#, newByteArray#,
    newAlignedPinnedByteArray#, shrinkMutableByteArray#, sizeofByteArray#, sizeofMutableByteArray#,
    getSizeofMutableByteArray#, byteArrayContents#, mutableByteArrayContents#, isByteArrayPinned#,
    isMutableByteArrayPinned#, unsafeFreezeByteArray#, unsafeThawByteArray#, sameMutableByteArray#,
    copyByteArray#, copyMutableByteArray#, copyByteArrayToAddr#, copyMutableByteArrayToAddr#,
    copyAddrToByteArray#, setByteArray#, compareByteArrays#, newPinnedByteArray#,
    resizeMutableByteArray#, indexCharArray#, readCharArray#, writeCharArray#, indexWideCharArray#,
    readWideCharArray#, writeWideCharArray#, indexIntArray#, readIntArray#, writeIntArray#,
    indexWordArray#, readWordArray#, writeWordArray#, indexAddrArray#, readAddrArray#,
    writeAddrArray#, indexFloatArray#, readFloatArray#, writeFloatArray#, indexDoubleArray#,
    readDoubleArray#, writeDoubleArray#, indexInt8Array#, readInt8Array#, writeInt8Array#,
    indexInt16Array#, readInt16Array#, writeInt16Array#, indexInt32Array#, readInt32Array#,
    writeInt32Array#, indexInt64Array#, readInt64Array#, writeInt64Array#, indexWord8Array#,
    readWord8Array#, writeWord8Array#, indexWord16Array#, readWord16Array#, writeWord16Array#,
    indexWord32Array#, readWord32Array#, writeWord32Array#, indexWord64Array#, readWord64Array#,
    writeWord64Array#, indexWord8ArrayAsWord16#, readWord8ArrayAsWord16#, writeWord8ArrayAsWord16#,
    indexWord8ArrayAsWord32#, readWord8ArrayAsWord32#, writeWord8ArrayAsWord32#,
    indexWord8ArrayAsWord64#, readWord8ArrayAsWord64#, writeWord8ArrayAsWord64#, indexCharOffAddr#,
    readCharOffAddr#, writeCharOffAddr#, indexWideCharOffAddr#, readWideCharOffAddr#,
    writeWideCharOffAddr#, indexIntOffAddr#, readIntOffAddr#, writeIntOffAddr#, indexWordOffAddr#,
    readWordOffAddr#, writeWordOffAddr#, indexAddrOffAddr#, readAddrOffAddr#, writeAddrOffAddr#,
    indexFloatOffAddr#, readFloatOffAddr#, writeFloatOffAddr#, indexDoubleOffAddr#,
    readDoubleOffAddr#, writeDoubleOffAddr#, indexInt8OffAddr#, readInt8OffAddr#, writeInt8OffAddr#,
    indexInt16OffAddr#, readInt16OffAddr#, writeInt16OffAddr#, indexInt32OffAddr#,
    readInt32OffAddr#, writeInt32OffAddr#, indexInt64OffAddr#, readInt64OffAddr#,
    writeInt64OffAddr#, indexWord8OffAddr#, readWord8OffAddr#, writeWord8OffAddr#,
    indexWord16OffAddr#, readWord16OffAddr#, writeWord16OffAddr#, indexWord32OffAddr#,
    readWord32OffAddr#, writeWord32OffAddr#, indexWord64OffAddr#, readWord64OffAddr#,
    writeWord64OffAddr#, newArray#, sizeofArray#, sizeofMutableArray#, indexArray#, readArray#,
    writeArray#, copyArray#, copyMutableArray#, unsafeFreezeArray#, unsafeThawArray#,
    sameMutableArray#, cloneMutableArray#, thawArray#, freezeArray#, cloneArray#, newSmallArray#,
    sizeofSmallArray#, sizeofSmallMutableArray#, indexSmallArray#, readSmallArray#,
    writeSmallArray#, copySmallArray#, copySmallMutableArray#, unsafeFreezeSmallArray#,
    unsafeThawSmallArray#, sameSmallMutableArray#, cloneSmallMutableArray#, thawSmallArray#,
    freezeSmallArray#, cloneSmallArray#, newMutVar#, readMutVar#, writeMutVar#, sameMutVar#, seq,
    seq#, dataToTag#, tagToEnum#, reallyUnsafePtrEquality#, raiseIO#, catch#, keepAlive#, touch#,
    touchByteArray#, touchMutableByteArray#, getMaskingState#, setMaskingState#, collectGarbage#,
    allocatedBytes#,
    nullAddr#, realWorld#
  ) where

infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
infixr 0 `seq`

data Int#
data Word#
data Char#
data Float#
data Double#
data Addr#
data State# s
data RealWorld
data ByteArray#
data MutableByteArray# s
data Array# a
data MutableArray# s a
data SmallArray# a
data SmallMutableArray# s a
data MutVar# s a

type role State# nominal
type role MutableByteArray# nominal
type role Array# representational
type role MutableArray# nominal representational
type role SmallArray# representational
type role SmallMutableArray# nominal representational
type role MutVar# nominal representational

-- * Signed words

foreign import prim "add" (+#) :: Int# -> Int# -> Int#
foreign import prim "subtract" (-#) :: Int# -> Int# -> Int#
foreign import prim "multiply" (*#) :: Int# -> Int# -> Int#
foreign import prim "quotient" quotInt# :: Int# -> Int# -> Int#
foreign import prim "remainder" remInt# :: Int# -> Int# -> Int#
foreign import prim "and" andI# :: Int# -> Int# -> Int#
foreign import prim "or" orI# :: Int# -> Int# -> Int#
foreign import prim "xor" xorI# :: Int# -> Int# -> Int#
foreign import prim "shift_left" uncheckedIShiftL# :: Int# -> Int# -> Int#
foreign import prim "shift_right" uncheckedIShiftRA# :: Int# -> Int# -> Int#
foreign import prim "shift_right_unsigned" uncheckedIShiftRL# :: Int# -> Int# -> Int#
foreign import prim "equal" (==#) :: Int# -> Int# -> Int#
foreign import prim "not_equal" (/=#) :: Int# -> Int# -> Int#
foreign import prim "less" (<#) :: Int# -> Int# -> Int#
foreign import prim "less_equal" (<=#) :: Int# -> Int# -> Int#
foreign import prim "greater" (>#) :: Int# -> Int# -> Int#
foreign import prim "greater_equal" (>=#) :: Int# -> Int# -> Int#
foreign import prim "negate" negateInt# :: Int# -> Int#
foreign import prim "not" notI# :: Int# -> Int#
foreign import prim "narrow8" narrow8Int# :: Int# -> Int#
foreign import prim "narrow16" narrow16Int# :: Int# -> Int#
foreign import prim "narrow32" narrow32Int# :: Int# -> Int#
foreign import prim "add_checked" addIntC# :: Int# -> Int# -> (# Int#, Int# #)
foreign import prim "subtract_checked" subIntC# :: Int# -> Int# -> (# Int#, Int# #)
foreign import prim "multiply_checked" mulIntC# :: Int# -> Int# -> (# Int#, Int# #)
foreign import prim "multiply_high" multiplyHigh :: Int# -> Int# -> Int#

quotRemInt# :: Int# -> Int# -> (# Int#, Int# #)
quotRemInt# x y = case quotInt# x y of q -> (# q, x -# q *# y #)

-- | Whether the product overflows.
mulIntMayOflo# :: Int# -> Int# -> Int#
mulIntMayOflo# x y = case mulIntC# x y of (# _, overflowed #) -> overflowed

-- | Whether the product needs two words, then its upper and lower word.
timesInt2# :: Int# -> Int# -> (# Int#, Int#, Int# #)
timesInt2# x y = case mulIntC# x y of (# low, wide #) -> (# wide, multiplyHigh x y, low #)

-- * Unsigned words

foreign import prim "add" plusWord# :: Word# -> Word# -> Word#
foreign import prim "subtract" minusWord# :: Word# -> Word# -> Word#
foreign import prim "multiply" timesWord# :: Word# -> Word# -> Word#
foreign import prim "quotient_unsigned" quotWord# :: Word# -> Word# -> Word#
foreign import prim "remainder_unsigned" remWord# :: Word# -> Word# -> Word#
foreign import prim "and" and# :: Word# -> Word# -> Word#
foreign import prim "or" or# :: Word# -> Word# -> Word#
foreign import prim "xor" xor# :: Word# -> Word# -> Word#
foreign import prim "multiply_high_unsigned" multiplyHighUnsigned :: Word# -> Word# -> Word#
foreign import prim "shift_left" uncheckedShiftL# :: Word# -> Int# -> Word#
foreign import prim "shift_right_unsigned" uncheckedShiftRL# :: Word# -> Int# -> Word#
foreign import prim "not" not# :: Word# -> Word#
foreign import prim "count_ones" popCnt# :: Word# -> Word#
foreign import prim "count_ones" popCnt64# :: Word# -> Word#
foreign import prim "leading_zeros" clz# :: Word# -> Word#
foreign import prim "leading_zeros" clz64# :: Word# -> Word#
foreign import prim "trailing_zeros" ctz# :: Word# -> Word#
foreign import prim "trailing_zeros" ctz64# :: Word# -> Word#
foreign import prim "swap_bytes" byteSwap# :: Word# -> Word#
foreign import prim "swap_bytes" byteSwap64# :: Word# -> Word#
foreign import prim "equal" eqWord# :: Word# -> Word# -> Int#
foreign import prim "not_equal" neWord# :: Word# -> Word# -> Int#
foreign import prim "less_unsigned" ltWord# :: Word# -> Word# -> Int#
foreign import prim "less_equal_unsigned" leWord# :: Word# -> Word# -> Int#
foreign import prim "greater_unsigned" gtWord# :: Word# -> Word# -> Int#
foreign import prim "greater_equal_unsigned" geWord# :: Word# -> Word# -> Int#
foreign import prim "identity" int2Word# :: Int# -> Word#
foreign import prim "identity" word2Int# :: Word# -> Int#

narrow8Word#, narrow16Word#, narrow32Word# :: Word# -> Word#
narrow8Word# w = and# w 0xFF##
narrow16Word# w = and# w 0xFFFF##
narrow32Word# w = and# w 0xFFFFFFFF##

popCnt8#, popCnt16#, popCnt32# :: Word# -> Word#
popCnt8# w = popCnt# (narrow8Word# w)
popCnt16# w = popCnt# (narrow16Word# w)
popCnt32# w = popCnt# (narrow32Word# w)

clz8#, clz16#, clz32# :: Word# -> Word#
clz8# w = minusWord# (clz# (narrow8Word# w)) 56##
clz16# w = minusWord# (clz# (narrow16Word# w)) 48##
clz32# w = minusWord# (clz# (narrow32Word# w)) 32##

ctz8#, ctz16#, ctz32# :: Word# -> Word#
ctz8# w = ctz# (or# w 0x100##)
ctz16# w = ctz# (or# w 0x10000##)
ctz32# w = ctz# (or# w 0x100000000##)

byteSwap16#, byteSwap32# :: Word# -> Word#
byteSwap16# w = uncheckedShiftRL# (byteSwap# w) 48#
byteSwap32# w = uncheckedShiftRL# (byteSwap# w) 32#

quotRemWord# :: Word# -> Word# -> (# Word#, Word# #)
quotRemWord# x y = case quotWord# x y of q -> (# q, minusWord# x (timesWord# q y) #)

-- | The wrapped result, and the carry or borrow.
addWordC#, subWordC# :: Word# -> Word# -> (# Word#, Int# #)
addWordC# x y = case plusWord# x y of total -> (# total, ltWord# total x #)
subWordC# x y = (# minusWord# x y, ltWord# x y #)

-- | The upper and the lower word of the result.
plusWord2#, timesWord2# :: Word# -> Word# -> (# Word#, Word# #)
plusWord2# x y = case addWordC# x y of (# low, carry #) -> (# int2Word# carry, low #)
timesWord2# x y = (# multiplyHighUnsigned x y, timesWord# x y #)

-- * Characters and addresses

foreign import prim "null_address" nullAddr# :: Addr#
foreign import prim "identity" ord# :: Char# -> Int#
foreign import prim "identity" chr# :: Int# -> Char#
foreign import prim "equal" eqChar# :: Char# -> Char# -> Int#
foreign import prim "not_equal" neChar# :: Char# -> Char# -> Int#
foreign import prim "less" ltChar# :: Char# -> Char# -> Int#
foreign import prim "less_equal" leChar# :: Char# -> Char# -> Int#
foreign import prim "greater" gtChar# :: Char# -> Char# -> Int#
foreign import prim "greater_equal" geChar# :: Char# -> Char# -> Int#
foreign import prim "identity" addr2Int# :: Addr# -> Int#
foreign import prim "identity" int2Addr# :: Int# -> Addr#
foreign import prim "add" plusAddr# :: Addr# -> Int# -> Addr#
foreign import prim "subtract" minusAddr# :: Addr# -> Addr# -> Int#
foreign import prim "remainder_unsigned" remAddr# :: Addr# -> Int# -> Int#
foreign import prim "equal" eqAddr# :: Addr# -> Addr# -> Int#
foreign import prim "not_equal" neAddr# :: Addr# -> Addr# -> Int#
foreign import prim "less_unsigned" ltAddr# :: Addr# -> Addr# -> Int#
foreign import prim "less_equal_unsigned" leAddr# :: Addr# -> Addr# -> Int#
foreign import prim "greater_unsigned" gtAddr# :: Addr# -> Addr# -> Int#
foreign import prim "greater_equal_unsigned" geAddr# :: Addr# -> Addr# -> Int#

-- * Floating point

foreign import prim "double_add" (+##) :: Double# -> Double# -> Double#
foreign import prim "double_subtract" (-##) :: Double# -> Double# -> Double#
foreign import prim "double_multiply" (*##) :: Double# -> Double# -> Double#
foreign import prim "double_divide" (/##) :: Double# -> Double# -> Double#
foreign import prim "double_equal" (==##) :: Double# -> Double# -> Int#
foreign import prim "double_not_equal" (/=##) :: Double# -> Double# -> Int#
foreign import prim "double_less" (<##) :: Double# -> Double# -> Int#
foreign import prim "double_less_equal" (<=##) :: Double# -> Double# -> Int#
foreign import prim "double_greater" (>##) :: Double# -> Double# -> Int#
foreign import prim "double_greater_equal" (>=##) :: Double# -> Double# -> Int#
foreign import prim "float_add" plusFloat# :: Float# -> Float# -> Float#
foreign import prim "float_subtract" minusFloat# :: Float# -> Float# -> Float#
foreign import prim "float_multiply" timesFloat# :: Float# -> Float# -> Float#
foreign import prim "float_divide" divideFloat# :: Float# -> Float# -> Float#
foreign import prim "float_equal" eqFloat# :: Float# -> Float# -> Int#
foreign import prim "float_not_equal" neFloat# :: Float# -> Float# -> Int#
foreign import prim "float_less" ltFloat# :: Float# -> Float# -> Int#
foreign import prim "float_less_equal" leFloat# :: Float# -> Float# -> Int#
foreign import prim "float_greater" gtFloat# :: Float# -> Float# -> Int#
foreign import prim "float_greater_equal" geFloat# :: Float# -> Float# -> Int#
foreign import prim "double_negate" negateDouble# :: Double# -> Double#
foreign import prim "double_abs" fabsDouble# :: Double# -> Double#
foreign import prim "double_sqrt" sqrtDouble# :: Double# -> Double#
foreign import prim "int_to_double" int2Double# :: Int# -> Double#
foreign import prim "word_to_double" word2Double# :: Word# -> Double#
foreign import prim "double_to_bits" castDoubleToWord64# :: Double# -> Word#
foreign import prim "double_from_bits" castWord64ToDouble# :: Word# -> Double#
foreign import prim "float_negate" negateFloat# :: Float# -> Float#
foreign import prim "float_abs" fabsFloat# :: Float# -> Float#
foreign import prim "float_sqrt" sqrtFloat# :: Float# -> Float#
foreign import prim "int_to_float" int2Float# :: Int# -> Float#
foreign import prim "word_to_float" word2Float# :: Word# -> Float#
foreign import prim "float_to_bits" castFloatToWord32# :: Float# -> Word#
foreign import prim "float_from_bits" castWord32ToFloat# :: Word# -> Float#
foreign import prim "double_to_int" double2Int# :: Double# -> Int#
foreign import prim "double_to_float" double2Float# :: Double# -> Float#
foreign import prim "float_to_double" float2Double# :: Float# -> Double#

foreign import ccall unsafe "exp" expDouble# :: Double# -> Double#
foreign import ccall unsafe "expm1" expm1Double# :: Double# -> Double#
foreign import ccall unsafe "log" logDouble# :: Double# -> Double#
foreign import ccall unsafe "log1p" log1pDouble# :: Double# -> Double#
foreign import ccall unsafe "sin" sinDouble# :: Double# -> Double#
foreign import ccall unsafe "cos" cosDouble# :: Double# -> Double#
foreign import ccall unsafe "tan" tanDouble# :: Double# -> Double#
foreign import ccall unsafe "asin" asinDouble# :: Double# -> Double#
foreign import ccall unsafe "acos" acosDouble# :: Double# -> Double#
foreign import ccall unsafe "atan" atanDouble# :: Double# -> Double#
foreign import ccall unsafe "sinh" sinhDouble# :: Double# -> Double#
foreign import ccall unsafe "cosh" coshDouble# :: Double# -> Double#
foreign import ccall unsafe "tanh" tanhDouble# :: Double# -> Double#
foreign import ccall unsafe "asinh" asinhDouble# :: Double# -> Double#
foreign import ccall unsafe "acosh" acoshDouble# :: Double# -> Double#
foreign import ccall unsafe "atanh" atanhDouble# :: Double# -> Double#
foreign import ccall unsafe "pow" (**##) :: Double# -> Double# -> Double#

foreign import ccall unsafe "expf" expFloat# :: Float# -> Float#
foreign import ccall unsafe "expm1f" expm1Float# :: Float# -> Float#
foreign import ccall unsafe "logf" logFloat# :: Float# -> Float#
foreign import ccall unsafe "log1pf" log1pFloat# :: Float# -> Float#
foreign import ccall unsafe "sinf" sinFloat# :: Float# -> Float#
foreign import ccall unsafe "cosf" cosFloat# :: Float# -> Float#
foreign import ccall unsafe "tanf" tanFloat# :: Float# -> Float#
foreign import ccall unsafe "asinf" asinFloat# :: Float# -> Float#
foreign import ccall unsafe "acosf" acosFloat# :: Float# -> Float#
foreign import ccall unsafe "atanf" atanFloat# :: Float# -> Float#
foreign import ccall unsafe "sinhf" sinhFloat# :: Float# -> Float#
foreign import ccall unsafe "coshf" coshFloat# :: Float# -> Float#
foreign import ccall unsafe "tanhf" tanhFloat# :: Float# -> Float#
foreign import ccall unsafe "asinhf" asinhFloat# :: Float# -> Float#
foreign import ccall unsafe "acoshf" acoshFloat# :: Float# -> Float#
foreign import ccall unsafe "atanhf" atanhFloat# :: Float# -> Float#
foreign import ccall unsafe "powf" powerFloat# :: Float# -> Float# -> Float#

float2Int# :: Float# -> Int#
float2Int# x = double2Int# (float2Double# x)

double2Word# :: Double# -> Word#
double2Word# x = case x >=## 9223372036854775808.0## of
  0# -> int2Word# (double2Int# x)
  _ -> xor# (int2Word# (double2Int# (x -## 9223372036854775808.0##))) 0x8000000000000000##

float2Word# :: Float# -> Word#
float2Word# x = double2Word# (float2Double# x)

-- * Byte arrays

foreign import prim "new_bytes" newByteArray#
  :: Int# -> State# s -> (# State# s, MutableByteArray# s #)
foreign import prim "new_pinned_bytes" newAlignedPinnedByteArray#
  :: Int# -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
foreign import prim "shrink_bytes" shrinkMutableByteArray#
  :: MutableByteArray# s -> Int# -> State# s -> State# s
foreign import prim "bytes_length" sizeofByteArray# :: ByteArray# -> Int#
foreign import prim "bytes_length" sizeofMutableByteArray# :: MutableByteArray# s -> Int#
foreign import prim "read_bytes_length" getSizeofMutableByteArray#
  :: MutableByteArray# s -> State# s -> (# State# s, Int# #)
foreign import prim "bytes_contents" byteArrayContents# :: ByteArray# -> Addr#
foreign import prim "bytes_contents" mutableByteArrayContents# :: MutableByteArray# s -> Addr#
foreign import prim "bytes_pinned" isByteArrayPinned# :: ByteArray# -> Int#
foreign import prim "bytes_pinned" isMutableByteArrayPinned# :: MutableByteArray# s -> Int#
foreign import prim "freeze" unsafeFreezeByteArray#
  :: MutableByteArray# s -> State# s -> (# State# s, ByteArray# #)
foreign import prim "freeze" unsafeThawByteArray#
  :: ByteArray# -> State# s -> (# State# s, MutableByteArray# s #)
foreign import prim "same_object" sameMutableByteArray#
  :: MutableByteArray# s -> MutableByteArray# s -> Int#
foreign import prim "copy_bytes" copyByteArray#
  :: ByteArray# -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
foreign import prim "copy_bytes" copyMutableByteArray#
  :: MutableByteArray# s -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
foreign import prim "copy_bytes_to_address" copyByteArrayToAddr#
  :: ByteArray# -> Int# -> Addr# -> Int# -> State# s -> State# s
foreign import prim "copy_bytes_to_address" copyMutableByteArrayToAddr#
  :: MutableByteArray# s -> Int# -> Addr# -> Int# -> State# s -> State# s
foreign import prim "copy_address_to_bytes" copyAddrToByteArray#
  :: Addr# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
foreign import prim "fill_bytes" setByteArray#
  :: MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> State# s
foreign import prim "compare_bytes" compareByteArrays#
  :: ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> Int#

newPinnedByteArray# :: Int# -> State# s -> (# State# s, MutableByteArray# s #)
newPinnedByteArray# size s = newAlignedPinnedByteArray# size 16# s

resizeMutableByteArray#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
resizeMutableByteArray# old size s0 = case getSizeofMutableByteArray# old s0 of
  (# s1, oldSize #) -> case size ># oldSize of
    0# -> case shrinkMutableByteArray# old size s1 of s2 -> (# s2, old #)
    _ -> case newByteArray# size s1 of
      (# s2, new #) -> case copyMutableByteArray# old 0# new 0# oldSize s2 of s3 -> (# s3, new #)

-- * Elements of byte arrays

foreign import prim "index_bytes8" indexBytes8 :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes8" readBytes8
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes8" writeBytes8
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes16" indexBytes16 :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes16" readBytes16
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes16" writeBytes16
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes32" indexBytes32 :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes32" readBytes32
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes32" writeBytes32
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes64" indexBytes64 :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes64" readBytes64
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes64" writeBytes64
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes_double" indexBytesDouble :: ByteArray# -> Int# -> Double#
foreign import prim "read_bytes_double" readBytesDouble
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Double# #)
foreign import prim "write_bytes_double" writeBytesDouble
  :: MutableByteArray# s -> Int# -> Double# -> State# s -> State# s

indexCharArray# :: ByteArray# -> Int# -> Char#
indexCharArray# a i = chr# (word2Int# (indexBytes8 a i))
readCharArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Char# #)
readCharArray# a i s = case readBytes8 a i s of (# t, w #) -> (# t, chr# (word2Int# w) #)
writeCharArray# :: MutableByteArray# s -> Int# -> Char# -> State# s -> State# s
writeCharArray# a i x s = writeBytes8 a i (int2Word# (ord# x)) s

indexWideCharArray# :: ByteArray# -> Int# -> Char#
indexWideCharArray# a i = chr# (word2Int# (indexBytes32 a (i *# 4#)))
readWideCharArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Char# #)
readWideCharArray# a i s = case readBytes32 a (i *# 4#) s of
  (# t, w #) -> (# t, chr# (word2Int# w) #)
writeWideCharArray# :: MutableByteArray# s -> Int# -> Char# -> State# s -> State# s
writeWideCharArray# a i x s = writeBytes32 a (i *# 4#) (int2Word# (ord# x)) s

indexIntArray# :: ByteArray# -> Int# -> Int#
indexIntArray# a i = word2Int# (indexBytes64 a (i *# 8#))
readIntArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readIntArray# a i s = case readBytes64 a (i *# 8#) s of (# t, w #) -> (# t, word2Int# w #)
writeIntArray# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeIntArray# a i x s = writeBytes64 a (i *# 8#) (int2Word# x) s

indexWordArray# :: ByteArray# -> Int# -> Word#
indexWordArray# a i = indexBytes64 a (i *# 8#)
readWordArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWordArray# a i s = readBytes64 a (i *# 8#) s
writeWordArray# :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWordArray# a i x s = writeBytes64 a (i *# 8#) x s

indexAddrArray# :: ByteArray# -> Int# -> Addr#
indexAddrArray# a i = int2Addr# (word2Int# (indexBytes64 a (i *# 8#)))
readAddrArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Addr# #)
readAddrArray# a i s = case readBytes64 a (i *# 8#) s of
  (# t, w #) -> (# t, int2Addr# (word2Int# w) #)
writeAddrArray# :: MutableByteArray# s -> Int# -> Addr# -> State# s -> State# s
writeAddrArray# a i x s = writeBytes64 a (i *# 8#) (int2Word# (addr2Int# x)) s

indexFloatArray# :: ByteArray# -> Int# -> Float#
indexFloatArray# a i = castWord32ToFloat# (indexBytes32 a (i *# 4#))
readFloatArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Float# #)
readFloatArray# a i s = case readBytes32 a (i *# 4#) s of
  (# t, w #) -> (# t, castWord32ToFloat# w #)
writeFloatArray# :: MutableByteArray# s -> Int# -> Float# -> State# s -> State# s
writeFloatArray# a i x s = writeBytes32 a (i *# 4#) (castFloatToWord32# x) s

indexDoubleArray# :: ByteArray# -> Int# -> Double#
indexDoubleArray# a i = indexBytesDouble a (i *# 8#)
readDoubleArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Double# #)
readDoubleArray# a i s = readBytesDouble a (i *# 8#) s
writeDoubleArray# :: MutableByteArray# s -> Int# -> Double# -> State# s -> State# s
writeDoubleArray# a i x s = writeBytesDouble a (i *# 8#) x s

indexInt8Array# :: ByteArray# -> Int# -> Int#
indexInt8Array# a i = narrow8Int# (word2Int# (indexBytes8 a i))
readInt8Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readInt8Array# a i s = case readBytes8 a i s of (# t, w #) -> (# t, narrow8Int# (word2Int# w) #)
writeInt8Array# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeInt8Array# a i x s = writeBytes8 a i (int2Word# x) s

indexInt16Array# :: ByteArray# -> Int# -> Int#
indexInt16Array# a i = narrow16Int# (word2Int# (indexBytes16 a (i *# 2#)))
readInt16Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readInt16Array# a i s = case readBytes16 a (i *# 2#) s of
  (# t, w #) -> (# t, narrow16Int# (word2Int# w) #)
writeInt16Array# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeInt16Array# a i x s = writeBytes16 a (i *# 2#) (int2Word# x) s

indexInt32Array# :: ByteArray# -> Int# -> Int#
indexInt32Array# a i = narrow32Int# (word2Int# (indexBytes32 a (i *# 4#)))
readInt32Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readInt32Array# a i s = case readBytes32 a (i *# 4#) s of
  (# t, w #) -> (# t, narrow32Int# (word2Int# w) #)
writeInt32Array# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeInt32Array# a i x s = writeBytes32 a (i *# 4#) (int2Word# x) s

indexInt64Array# :: ByteArray# -> Int# -> Int#
indexInt64Array# a i = word2Int# (indexBytes64 a (i *# 8#))
readInt64Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readInt64Array# a i s = case readBytes64 a (i *# 8#) s of (# t, w #) -> (# t, word2Int# w #)
writeInt64Array# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeInt64Array# a i x s = writeBytes64 a (i *# 8#) (int2Word# x) s

indexWord8Array# :: ByteArray# -> Int# -> Word#
indexWord8Array# a i = indexBytes8 a i
readWord8Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWord8Array# a i s = readBytes8 a i s
writeWord8Array# :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWord8Array# a i x s = writeBytes8 a i x s

indexWord16Array# :: ByteArray# -> Int# -> Word#
indexWord16Array# a i = indexBytes16 a (i *# 2#)
readWord16Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWord16Array# a i s = readBytes16 a (i *# 2#) s
writeWord16Array# :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWord16Array# a i x s = writeBytes16 a (i *# 2#) x s

indexWord32Array# :: ByteArray# -> Int# -> Word#
indexWord32Array# a i = indexBytes32 a (i *# 4#)
readWord32Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWord32Array# a i s = readBytes32 a (i *# 4#) s
writeWord32Array# :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWord32Array# a i x s = writeBytes32 a (i *# 4#) x s

indexWord64Array# :: ByteArray# -> Int# -> Word#
indexWord64Array# a i = indexBytes64 a (i *# 8#)
readWord64Array# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWord64Array# a i s = readBytes64 a (i *# 8#) s
writeWord64Array# :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWord64Array# a i x s = writeBytes64 a (i *# 8#) x s

-- * Elements at unaligned offsets, counted in bytes

foreign import prim "index_bytes16" indexWord8ArrayAsWord16# :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes16" readWord8ArrayAsWord16#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes16" writeWord8ArrayAsWord16#
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes32" indexWord8ArrayAsWord32# :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes32" readWord8ArrayAsWord32#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes32" writeWord8ArrayAsWord32#
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
foreign import prim "index_bytes64" indexWord8ArrayAsWord64# :: ByteArray# -> Int# -> Word#
foreign import prim "read_bytes64" readWord8ArrayAsWord64#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
foreign import prim "write_bytes64" writeWord8ArrayAsWord64#
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s

-- * Elements outside the heap

foreign import prim "index_address8" indexAddress8 :: Addr# -> Word#
foreign import prim "read_address8" readAddress8 :: Addr# -> State# s -> (# State# s, Word# #)
foreign import prim "write_address8" writeAddress8 :: Addr# -> Word# -> State# s -> State# s
foreign import prim "index_address16" indexAddress16 :: Addr# -> Word#
foreign import prim "read_address16" readAddress16 :: Addr# -> State# s -> (# State# s, Word# #)
foreign import prim "write_address16" writeAddress16 :: Addr# -> Word# -> State# s -> State# s
foreign import prim "index_address32" indexAddress32 :: Addr# -> Word#
foreign import prim "read_address32" readAddress32 :: Addr# -> State# s -> (# State# s, Word# #)
foreign import prim "write_address32" writeAddress32 :: Addr# -> Word# -> State# s -> State# s
foreign import prim "index_address64" indexAddress64 :: Addr# -> Word#
foreign import prim "read_address64" readAddress64 :: Addr# -> State# s -> (# State# s, Word# #)
foreign import prim "write_address64" writeAddress64 :: Addr# -> Word# -> State# s -> State# s

indexCharOffAddr# :: Addr# -> Int# -> Char#
indexCharOffAddr# a i = chr# (word2Int# (indexAddress8 (plusAddr# a i)))
readCharOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Char# #)
readCharOffAddr# a i s = case readAddress8 (plusAddr# a i) s of
  (# t, w #) -> (# t, chr# (word2Int# w) #)
writeCharOffAddr# :: Addr# -> Int# -> Char# -> State# s -> State# s
writeCharOffAddr# a i x s = writeAddress8 (plusAddr# a i) (int2Word# (ord# x)) s

indexWideCharOffAddr# :: Addr# -> Int# -> Char#
indexWideCharOffAddr# a i = chr# (word2Int# (indexAddress32 (plusAddr# a (i *# 4#))))
readWideCharOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Char# #)
readWideCharOffAddr# a i s = case readAddress32 (plusAddr# a (i *# 4#)) s of
  (# t, w #) -> (# t, chr# (word2Int# w) #)
writeWideCharOffAddr# :: Addr# -> Int# -> Char# -> State# s -> State# s
writeWideCharOffAddr# a i x s = writeAddress32 (plusAddr# a (i *# 4#)) (int2Word# (ord# x)) s

indexIntOffAddr# :: Addr# -> Int# -> Int#
indexIntOffAddr# a i = word2Int# (indexAddress64 (plusAddr# a (i *# 8#)))
readIntOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readIntOffAddr# a i s = case readAddress64 (plusAddr# a (i *# 8#)) s of
  (# t, w #) -> (# t, word2Int# w #)
writeIntOffAddr# :: Addr# -> Int# -> Int# -> State# s -> State# s
writeIntOffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) (int2Word# x) s

indexWordOffAddr# :: Addr# -> Int# -> Word#
indexWordOffAddr# a i = indexAddress64 (plusAddr# a (i *# 8#))
readWordOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWordOffAddr# a i s = readAddress64 (plusAddr# a (i *# 8#)) s
writeWordOffAddr# :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWordOffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) x s

indexAddrOffAddr# :: Addr# -> Int# -> Addr#
indexAddrOffAddr# a i = int2Addr# (word2Int# (indexAddress64 (plusAddr# a (i *# 8#))))
readAddrOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Addr# #)
readAddrOffAddr# a i s = case readAddress64 (plusAddr# a (i *# 8#)) s of
  (# t, w #) -> (# t, int2Addr# (word2Int# w) #)
writeAddrOffAddr# :: Addr# -> Int# -> Addr# -> State# s -> State# s
writeAddrOffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) (int2Word# (addr2Int# x)) s

indexFloatOffAddr# :: Addr# -> Int# -> Float#
indexFloatOffAddr# a i = castWord32ToFloat# (indexAddress32 (plusAddr# a (i *# 4#)))
readFloatOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Float# #)
readFloatOffAddr# a i s = case readAddress32 (plusAddr# a (i *# 4#)) s of
  (# t, w #) -> (# t, castWord32ToFloat# w #)
writeFloatOffAddr# :: Addr# -> Int# -> Float# -> State# s -> State# s
writeFloatOffAddr# a i x s = writeAddress32 (plusAddr# a (i *# 4#)) (castFloatToWord32# x) s

indexDoubleOffAddr# :: Addr# -> Int# -> Double#
indexDoubleOffAddr# a i = castWord64ToDouble# (indexAddress64 (plusAddr# a (i *# 8#)))
readDoubleOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Double# #)
readDoubleOffAddr# a i s = case readAddress64 (plusAddr# a (i *# 8#)) s of
  (# t, w #) -> (# t, castWord64ToDouble# w #)
writeDoubleOffAddr# :: Addr# -> Int# -> Double# -> State# s -> State# s
writeDoubleOffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) (castDoubleToWord64# x) s

indexInt8OffAddr# :: Addr# -> Int# -> Int#
indexInt8OffAddr# a i = narrow8Int# (word2Int# (indexAddress8 (plusAddr# a i)))
readInt8OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readInt8OffAddr# a i s = case readAddress8 (plusAddr# a i) s of
  (# t, w #) -> (# t, narrow8Int# (word2Int# w) #)
writeInt8OffAddr# :: Addr# -> Int# -> Int# -> State# s -> State# s
writeInt8OffAddr# a i x s = writeAddress8 (plusAddr# a i) (int2Word# x) s

indexInt16OffAddr# :: Addr# -> Int# -> Int#
indexInt16OffAddr# a i = narrow16Int# (word2Int# (indexAddress16 (plusAddr# a (i *# 2#))))
readInt16OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readInt16OffAddr# a i s = case readAddress16 (plusAddr# a (i *# 2#)) s of
  (# t, w #) -> (# t, narrow16Int# (word2Int# w) #)
writeInt16OffAddr# :: Addr# -> Int# -> Int# -> State# s -> State# s
writeInt16OffAddr# a i x s = writeAddress16 (plusAddr# a (i *# 2#)) (int2Word# x) s

indexInt32OffAddr# :: Addr# -> Int# -> Int#
indexInt32OffAddr# a i = narrow32Int# (word2Int# (indexAddress32 (plusAddr# a (i *# 4#))))
readInt32OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readInt32OffAddr# a i s = case readAddress32 (plusAddr# a (i *# 4#)) s of
  (# t, w #) -> (# t, narrow32Int# (word2Int# w) #)
writeInt32OffAddr# :: Addr# -> Int# -> Int# -> State# s -> State# s
writeInt32OffAddr# a i x s = writeAddress32 (plusAddr# a (i *# 4#)) (int2Word# x) s

indexInt64OffAddr# :: Addr# -> Int# -> Int#
indexInt64OffAddr# a i = word2Int# (indexAddress64 (plusAddr# a (i *# 8#)))
readInt64OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readInt64OffAddr# a i s = case readAddress64 (plusAddr# a (i *# 8#)) s of
  (# t, w #) -> (# t, word2Int# w #)
writeInt64OffAddr# :: Addr# -> Int# -> Int# -> State# s -> State# s
writeInt64OffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) (int2Word# x) s

indexWord8OffAddr# :: Addr# -> Int# -> Word#
indexWord8OffAddr# a i = indexAddress8 (plusAddr# a i)
readWord8OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWord8OffAddr# a i s = readAddress8 (plusAddr# a i) s
writeWord8OffAddr# :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWord8OffAddr# a i x s = writeAddress8 (plusAddr# a i) x s

indexWord16OffAddr# :: Addr# -> Int# -> Word#
indexWord16OffAddr# a i = indexAddress16 (plusAddr# a (i *# 2#))
readWord16OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWord16OffAddr# a i s = readAddress16 (plusAddr# a (i *# 2#)) s
writeWord16OffAddr# :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWord16OffAddr# a i x s = writeAddress16 (plusAddr# a (i *# 2#)) x s

indexWord32OffAddr# :: Addr# -> Int# -> Word#
indexWord32OffAddr# a i = indexAddress32 (plusAddr# a (i *# 4#))
readWord32OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWord32OffAddr# a i s = readAddress32 (plusAddr# a (i *# 4#)) s
writeWord32OffAddr# :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWord32OffAddr# a i x s = writeAddress32 (plusAddr# a (i *# 4#)) x s

indexWord64OffAddr# :: Addr# -> Int# -> Word#
indexWord64OffAddr# a i = indexAddress64 (plusAddr# a (i *# 8#))
readWord64OffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWord64OffAddr# a i s = readAddress64 (plusAddr# a (i *# 8#)) s
writeWord64OffAddr# :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWord64OffAddr# a i x s = writeAddress64 (plusAddr# a (i *# 8#)) x s

-- * Arrays of lifted values

foreign import prim "new_array" newArray#
  :: Int# -> a -> State# s -> (# State# s, MutableArray# s a #)
foreign import prim "array_length" sizeofArray# :: Array# a -> Int#
foreign import prim "array_length" sizeofMutableArray# :: MutableArray# s a -> Int#
foreign import prim "index_array" indexArray# :: Array# a -> Int# -> (# a #)
foreign import prim "read_array" readArray#
  :: MutableArray# s a -> Int# -> State# s -> (# State# s, a #)
foreign import prim "write_array" writeArray#
  :: MutableArray# s a -> Int# -> a -> State# s -> State# s
foreign import prim "copy_array" copyArray#
  :: Array# a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
foreign import prim "copy_array" copyMutableArray#
  :: MutableArray# s a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
foreign import prim "freeze" unsafeFreezeArray#
  :: MutableArray# s a -> State# s -> (# State# s, Array# a #)
foreign import prim "freeze" unsafeThawArray#
  :: Array# a -> State# s -> (# State# s, MutableArray# s a #)
foreign import prim "same_object" sameMutableArray#
  :: MutableArray# s a -> MutableArray# s a -> Int#

cloneMutableArray#
  :: MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)
cloneMutableArray# old from count s0 = case newArray# count unfilled s0 of
  (# s1, new #) -> case copyMutableArray# old from new 0# count s1 of s2 -> (# s2, new #)

thawArray# :: Array# a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)
thawArray# old from count s0 = case unsafeThawArray# old s0 of
  (# s1, source #) -> cloneMutableArray# source from count s1

freezeArray#
  :: MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, Array# a #)
freezeArray# old from count s0 = case cloneMutableArray# old from count s0 of
  (# s1, new #) -> unsafeFreezeArray# new s1

cloneArray# :: Array# a -> Int# -> Int# -> Array# a
cloneArray# old from count = case runArray copy of (# _, new #) -> new
  where
    copy s0 = case thawArray# old from count s0 of (# s1, new #) -> unsafeFreezeArray# new s1

foreign import prim "run_world" runArray
  :: (State# RealWorld -> (# State# RealWorld, Array# a #)) -> (# State# RealWorld, Array# a #)

-- * Small arrays, which are represented like the others

foreign import prim "new_array" newSmallArray#
  :: Int# -> a -> State# s -> (# State# s, SmallMutableArray# s a #)
foreign import prim "array_length" sizeofSmallArray# :: SmallArray# a -> Int#
foreign import prim "array_length" sizeofSmallMutableArray# :: SmallMutableArray# s a -> Int#
foreign import prim "index_array" indexSmallArray# :: SmallArray# a -> Int# -> (# a #)
foreign import prim "read_array" readSmallArray#
  :: SmallMutableArray# s a -> Int# -> State# s -> (# State# s, a #)
foreign import prim "write_array" writeSmallArray#
  :: SmallMutableArray# s a -> Int# -> a -> State# s -> State# s
foreign import prim "copy_array" copySmallArray#
  :: SmallArray# a -> Int# -> SmallMutableArray# s a -> Int# -> Int# -> State# s -> State# s
foreign import prim "copy_array" copySmallMutableArray#
  :: SmallMutableArray# s a -> Int# -> SmallMutableArray# s a -> Int# -> Int#
  -> State# s -> State# s
foreign import prim "freeze" unsafeFreezeSmallArray#
  :: SmallMutableArray# s a -> State# s -> (# State# s, SmallArray# a #)
foreign import prim "freeze" unsafeThawSmallArray#
  :: SmallArray# a -> State# s -> (# State# s, SmallMutableArray# s a #)
foreign import prim "same_object" sameSmallMutableArray#
  :: SmallMutableArray# s a -> SmallMutableArray# s a -> Int#

cloneSmallMutableArray#
  :: SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)
cloneSmallMutableArray# old from count s0 = case newSmallArray# count unfilled s0 of
  (# s1, new #) -> case copySmallMutableArray# old from new 0# count s1 of s2 -> (# s2, new #)

thawSmallArray#
  :: SmallArray# a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)
thawSmallArray# old from count s0 = case unsafeThawSmallArray# old s0 of
  (# s1, source #) -> cloneSmallMutableArray# source from count s1

freezeSmallArray#
  :: SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallArray# a #)
freezeSmallArray# old from count s0 = case cloneSmallMutableArray# old from count s0 of
  (# s1, new #) -> unsafeFreezeSmallArray# new s1

cloneSmallArray# :: SmallArray# a -> Int# -> Int# -> SmallArray# a
cloneSmallArray# old from count = case runSmallArray copy of (# _, new #) -> new
  where
    copy s0 = case thawSmallArray# old from count s0 of
      (# s1, new #) -> unsafeFreezeSmallArray# new s1

foreign import prim "run_world" runSmallArray
  :: (State# RealWorld -> (# State# RealWorld, SmallArray# a #))
  -> (# State# RealWorld, SmallArray# a #)

-- | Stands in an array's slots until the copy that follows overwrites them.
unfilled :: a
unfilled = unfilled

-- * Mutable variables

foreign import prim "new_variable" newMutVar# :: a -> State# s -> (# State# s, MutVar# s a #)
foreign import prim "read_variable" readMutVar# :: MutVar# s a -> State# s -> (# State# s, a #)
foreign import prim "write_variable" writeMutVar# :: MutVar# s a -> a -> State# s -> State# s
foreign import prim "same_object" sameMutVar# :: MutVar# s a -> MutVar# s a -> Int#

-- * Control

foreign import prim "real_world" realWorld# :: State# RealWorld
foreign import prim "seq" seq :: a -> b -> b
foreign import prim "evaluate" seq# :: a -> State# s -> (# State# s, a #)
foreign import prim "tag" dataToTag# :: a -> Int#
foreign import prim "tag_to_enum" tagToEnum# :: Int# -> a
foreign import prim "same_pointer" reallyUnsafePtrEquality# :: a -> a -> Int#
foreign import prim "raise_io" raiseIO# :: e -> State# RealWorld -> (# State# RealWorld, a #)
foreign import prim "catch" catch#
  :: (State# RealWorld -> (# State# RealWorld, a #))
  -> (e -> State# RealWorld -> (# State# RealWorld, a #))
  -> State# RealWorld -> (# State# RealWorld, a #)
foreign import prim "keep_alive" keepAlive#
  :: v -> State# RealWorld -> (State# RealWorld -> (# State# RealWorld, a #))
  -> (# State# RealWorld, a #)
foreign import prim "touch" touch# :: a -> State# s -> State# s
foreign import prim "touch_unlifted" touchByteArray# :: ByteArray# -> State# s -> State# s
foreign import prim "touch_unlifted" touchMutableByteArray#
  :: MutableByteArray# s -> State# s -> State# s
foreign import prim "get_mask" getMaskingState# :: State# RealWorld -> (# State# RealWorld, Int# #)
foreign import prim "set_mask" setMaskingState# :: Int# -> State# RealWorld -> State# RealWorld
foreign import prim "collect" collectGarbage# :: Int# -> State# RealWorld -> State# RealWorld
foreign import prim "allocated" allocatedBytes# :: State# RealWorld -> (# State# RealWorld, Int# #)
