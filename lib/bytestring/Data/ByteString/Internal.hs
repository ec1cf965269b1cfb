{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}
-- | The memory behind strict byte strings.
module Data.ByteString.Internal
  ( ByteString (BS, PS), fromForeignPtr, toForeignPtr, nullForeignPtr, mallocByteString, create, createUptoN
  , createUptoN', createAndTrim, createAndTrim', unsafeCreate, unsafeCreateUptoN, unsafeCreateUptoN'
  , packBytes, packChars, packUptoLenBytes, packUptoLenChars, unsafePackLenBytes, unsafePackLenChars
  , unsafePackAddress, unpackBytes, unpackChars, unpackAppendBytesLazy, unpackAppendBytesStrict
  , unpackAppendCharsLazy, unpackAppendCharsStrict, c2w, w2c, isSpaceWord8, isSpaceChar8, checkedAdd
  , accursedUnutterablePerformIO, inlinePerformIO, plusForeignPtr, unsafeWithForeignPtr, memcpy, memchr
  , memcmp, memset, c_strlen, c_free_finalizer, c_count, c_intersperse, c_maximum, c_minimum, c_reverse
  ) where

import Control.Monad (void)
import Data.ByteString.Internal.Type
import qualified Data.ByteString.Search as S
import Data.ByteString.Transform (copy, intersperse, reverse, unfoldrN)
import Data.ByteString.Unsafe (unsafePackAddress, unsafePackCStringLen)
import Data.List (uncons)
import Data.Maybe (fromMaybe)
import Data.Word (Word8)
import Foreign.C
import Foreign.Marshal.Alloc (finalizerFree)
import Foreign.Marshal.Utils (copyBytes)
import GHC.ForeignPtr
import GHC.Ptr (Ptr, castPtr)
import Prelude hiding (length, reverse)
import System.IO.Unsafe (unsafeDupablePerformIO)

-- | A buffer and a length.
pattern BS :: ForeignPtr Word8 -> Int -> ByteString
pattern BS buffer count <- (toForeignPtr -> (buffer, _, count))
  where BS buffer count = fromBuffer buffer count

-- | A buffer, an offset and a length.
pattern PS :: ForeignPtr Word8 -> Int -> Int -> ByteString
pattern PS buffer offset count <- (toForeignPtr -> (buffer, offset, count))
  where PS buffer offset count = fromForeignPtr buffer offset count

fromForeignPtr :: ForeignPtr Word8 -> Int -> Int -> ByteString
fromForeignPtr buffer offset = fromBuffer (plusForeignPtr buffer offset)

toForeignPtr :: ByteString -> (ForeignPtr Word8, Int, Int)
toForeignPtr bytes@(Bytes address owner _) = (ForeignPtr address owner, 0, length bytes)

nullForeignPtr :: ForeignPtr Word8
nullForeignPtr = case toForeignPtr empty of (buffer, _, _) -> buffer

mallocByteString :: Int -> IO (ForeignPtr a)
mallocByteString = mallocPlainForeignPtrBytes

-- | Like 'createUptoN', but frees the room that was not used.
createAndTrim :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
createAndTrim size fill = createUptoN size fill >>= \bytes -> return $! if length bytes < size then copy bytes else bytes

-- | Like 'createAndTrim', for an action that gives an offset, a length and a result.
createAndTrim' :: Int -> (Ptr Word8 -> IO (Int, Int, a)) -> IO (ByteString, a)
createAndTrim' size fill = do
  (whole, (offset, count, result)) <- createUptoN' size (fmap (size,) . fill)
  return (if count < size then copy (unsafeSlice offset count whole) else whole, result)

unsafeCreateUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> (ByteString, a)
unsafeCreateUptoN' size = unsafeDupablePerformIO . createUptoN' size

-- | At most so many elements, and the others.
packUptoLenBytes :: Int -> [Word8] -> (ByteString, [Word8])
packUptoLenBytes size = fmap (fromMaybe []) . unfoldrN size uncons

packUptoLenChars :: Int -> String -> (ByteString, String)
packUptoLenChars size text = (fst (packUptoLenBytes size (map c2w text)), drop size text)

-- | Takes the length of the list.
unsafePackLenBytes :: Int -> [Word8] -> ByteString
unsafePackLenBytes size = fst . packUptoLenBytes size

unsafePackLenChars :: Int -> String -> ByteString
unsafePackLenChars size = unsafePackLenBytes size . map c2w

unpackAppendBytesLazy, unpackAppendBytesStrict :: ByteString -> [Word8] -> [Word8]
unpackAppendBytesLazy bytes rest = S.foldr (:) rest bytes
unpackAppendBytesStrict bytes rest = S.foldr' (:) rest bytes

unpackAppendCharsLazy, unpackAppendCharsStrict :: ByteString -> String -> String
unpackAppendCharsLazy bytes rest = S.foldr ((:) . w2c) rest bytes
unpackAppendCharsStrict bytes rest = S.foldr' ((:) . w2c) rest bytes

-- | The sum of two sizes, or an error in the name of a function.
checkedAdd :: String -> Int -> Int -> Int
checkedAdd function a b = if a + b >= 0 then a + b else failure function "size overflow"

unpackBytes :: ByteString -> [Word8]
unpackBytes = unpackWith id

unpackChars :: ByteString -> String
unpackChars = unpackWith w2c

isSpaceChar8 :: Char -> Bool
isSpaceChar8 = isSpaceWord8 . c2w

accursedUnutterablePerformIO, inlinePerformIO :: IO a -> a
accursedUnutterablePerformIO = unsafeDupablePerformIO
inlinePerformIO = unsafeDupablePerformIO

memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
memcpy = copyBytes

foreign import ccall unsafe "memchr" memchr :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)
foreign import ccall unsafe "memcmp" memcmp :: Ptr Word8 -> Ptr Word8 -> Int -> IO CInt
foreign import ccall unsafe "memset" memset :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)
foreign import ccall unsafe "strlen" c_strlen :: CString -> IO CSize

c_free_finalizer :: FinalizerPtr Word8
c_free_finalizer = finalizerFree

-- | Applies a function to the bytes at an address, at once.
viewing :: (ByteString -> a) -> Ptr Word8 -> CULong -> IO a
viewing f p size = unsafePackCStringLen (castPtr p, fromIntegral size) >>= \bytes -> return $! f bytes

c_count :: Ptr Word8 -> CULong -> Word8 -> IO CULong
c_count p size byte = viewing (fromIntegral . S.count byte) p size

c_maximum, c_minimum :: Ptr Word8 -> CULong -> IO Word8
c_maximum = viewing S.maximum
c_minimum = viewing S.minimum

-- | These take the destination first.
c_reverse :: Ptr Word8 -> Ptr Word8 -> CULong -> IO ()
c_reverse to from size = viewing reverse from size >>= void . copyInto to

c_intersperse :: Ptr Word8 -> Ptr Word8 -> CULong -> Word8 -> IO ()
c_intersperse to from size byte = viewing (intersperse byte) from size >>= void . copyInto to
