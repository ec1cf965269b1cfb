{-# LANGUAGE CPP, MagicHash, RoleAnnotations, ScopedTypeVariables, UnboxedTuples #-}

-- | Arrays whose elements are stored side by side as bytes, and the types that can be stored so.
module Data.Array.Bytes
  ( UArray (..), STUArray (..), Element, allocate, zeroed, filledWith, elementAt, readElement,
    writeElement, copy, share, unshare, wordOf, maskOf
  ) where

import GHC.Arr (Ix, safeRangeSize)
import GHC.Base
import GHC.Int
import GHC.Ptr
import GHC.ST
import GHC.Word

-- | The least and the greatest index, the number of elements, and their bytes.
data UArray i e = UArray !i !i !Int ByteArray#

data STUArray s i e = STUArray !i !i !Int (MutableByteArray# s)

type role UArray nominal nominal
type role STUArray nominal nominal nominal

instance Eq (STUArray s i e) where
  STUArray _ _ _ a == STUArray _ _ _ b = isTrue# (sameMutableByteArray# a b)

class Element e where
  -- | The size of an element. The argument is not evaluated.
  bitsOf :: e -> Int
  fetch :: ByteArray# -> Int# -> e
  load :: MutableByteArray# s -> Int# -> State# s -> (# State# s, e #)
  store :: MutableByteArray# s -> Int# -> e -> State# s -> State# s

#define ELEMENT(T, BOX, BITS, INDEX, READ, WRITE) \
instance Element (T) where { \
  bitsOf _ = BITS; \
  fetch a k = BOX (INDEX a k); \
  load a k s = case READ a k s of { (# t, x #) -> (# t, BOX x #) }; \
  store a k (BOX x) s = WRITE a k x s }

ELEMENT(Char, C#, 32, indexWideCharArray#, readWideCharArray#, writeWideCharArray#)
ELEMENT(Int, I#, 64, indexIntArray#, readIntArray#, writeIntArray#)
ELEMENT(Int8, I8#, 8, indexInt8Array#, readInt8Array#, writeInt8Array#)
ELEMENT(Int16, I16#, 16, indexInt16Array#, readInt16Array#, writeInt16Array#)
ELEMENT(Int32, I32#, 32, indexInt32Array#, readInt32Array#, writeInt32Array#)
ELEMENT(Int64, I64#, 64, indexInt64Array#, readInt64Array#, writeInt64Array#)
ELEMENT(Word, W#, 64, indexWordArray#, readWordArray#, writeWordArray#)
ELEMENT(Word8, W8#, 8, indexWord8Array#, readWord8Array#, writeWord8Array#)
ELEMENT(Word16, W16#, 16, indexWord16Array#, readWord16Array#, writeWord16Array#)
ELEMENT(Word32, W32#, 32, indexWord32Array#, readWord32Array#, writeWord32Array#)
ELEMENT(Word64, W64#, 64, indexWord64Array#, readWord64Array#, writeWord64Array#)
ELEMENT(Float, F#, 32, indexFloatArray#, readFloatArray#, writeFloatArray#)
ELEMENT(Double, D#, 64, indexDoubleArray#, readDoubleArray#, writeDoubleArray#)
ELEMENT(Ptr a, Ptr, 64, indexAddrArray#, readAddrArray#, writeAddrArray#)
ELEMENT(FunPtr a, FunPtr, 64, indexAddrArray#, readAddrArray#, writeAddrArray#)

-- | One bit each, from the low end of each word.
instance Element Bool where
  bitsOf _ = 1
  fetch a k = hasBit (indexWordArray# a (wordOf k)) k
  load a k s = case readWordArray# a (wordOf k) s of
    (# t, word #) -> let !x = hasBit word k in (# t, x #)
  store a k !x s = case readWordArray# a (wordOf k) s of
    (# t, word #)
      | x -> writeWordArray# a (wordOf k) (or# word (maskOf k)) t
      | otherwise -> writeWordArray# a (wordOf k) (and# word (not# (maskOf k))) t
  {-# INLINE store #-}

wordOf :: Int# -> Int#
wordOf k = uncheckedIShiftRL# k 6#

maskOf :: Int# -> Word#
maskOf k = uncheckedShiftL# 1## (andI# k 63#)

hasBit :: Word# -> Int# -> Bool
hasBit word k = isTrue# (neWord# (and# word (maskOf k)) 0##)

-- | A new array whose elements are whatever was in memory. It holds a whole number of words.
allocate :: forall s i e. (Element e, Ix i) => (i, i) -> ST s (STUArray s i e)
allocate (low, high) = ST (\s -> case safeRangeSize (low, high) of
  size -> case bytesFor (bitsOf (undefined :: e)) size of
    I# n -> case newByteArray# n s of (# t, bytes #) -> (# t, STUArray low high size bytes #))
{-# INLINE allocate #-}

bytesFor :: Int -> Int -> Int
bytesFor bits size
  | size > (maxBound - 63) `quot` bits = errorWithoutStackTrace "Data.Array.Base: the array is too big"
  | otherwise = (bits * size + 63) `quot` 64 * 8

fillBytes :: STUArray s i e -> Int -> ST s (STUArray s i e)
fillBytes a@(STUArray _ _ _ bytes) (I# byte) = ST (\s -> case getSizeofMutableByteArray# bytes s of
  (# t, n #) -> case setByteArray# bytes 0# n byte t of u -> (# u, a #))
{-# INLINE fillBytes #-}

zeroed :: (Element e, Ix i) => (i, i) -> ST s (STUArray s i e)
zeroed ends = allocate ends >>= \a -> fillBytes a 0
{-# INLINE zeroed #-}

filledWith :: (Element e, Ix i) => (i, i) -> e -> ST s (STUArray s i e)
filledWith ends x = allocate ends >>= \a@(STUArray _ _ size bytes) ->
  let fill k = if k >= size then return a else writeElement a k x >> fill (k + 1)
      -- The first bit says what every byte is to hold.
      spread = ST (\s -> case load bytes 0# s of (# t, set #) -> (# t, if set then 255 else 0 #))
   in if bitsOf x == 1 && size > 0 then writeElement a 0 x >> spread >>= fillBytes a else fill 0
{-# INLINE filledWith #-}

elementAt :: Element e => UArray i e -> Int -> e
elementAt (UArray _ _ _ bytes) (I# k) = fetch bytes k
{-# INLINE elementAt #-}

readElement :: Element e => STUArray s i e -> Int -> ST s e
readElement (STUArray _ _ _ bytes) (I# k) = ST (\s -> load bytes k s)
{-# INLINE readElement #-}

writeElement :: Element e => STUArray s i e -> Int -> e -> ST s ()
writeElement (STUArray _ _ _ bytes) (I# k) x = ST (\s -> case store bytes k x s of t -> (# t, () #))
{-# INLINE writeElement #-}

copy :: STUArray s i e -> ST s (STUArray s i e)
copy (STUArray low high size old) = ST (\s0 -> case getSizeofMutableByteArray# old s0 of
  (# s1, n #) -> case newByteArray# n s1 of
    (# s2, new #) -> case copyMutableByteArray# old 0# new 0# n s2 of
      s3 -> (# s3, STUArray low high size new #))

-- | The same bytes as an immutable array.
share :: STUArray s i e -> ST s (UArray i e)
share (STUArray low high size bytes) = ST (\s -> case unsafeFreezeByteArray# bytes s of
  (# t, frozen #) -> (# t, UArray low high size frozen #))

-- | The same bytes as a mutable array.
unshare :: UArray i e -> ST s (STUArray s i e)
unshare (UArray low high size bytes) = ST (\s -> case unsafeThawByteArray# bytes s of
  (# t, thawed #) -> (# t, STUArray low high size thawed #))
