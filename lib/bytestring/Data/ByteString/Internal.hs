{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}
-- | The memory behind strict byte strings.
module Data.ByteString.Internal
  ( ByteString (BS, PS), fromForeignPtr, toForeignPtr, nullForeignPtr, mallocByteString
  , create, createUptoN, createUptoN', createAndTrim, unsafeCreate, unsafeCreateUptoN
  , packBytes, packChars, unpackBytes, unpackChars, c2w, w2c, isSpaceWord8, isSpaceChar8
  , accursedUnutterablePerformIO, memcpy, plusForeignPtr, unsafeWithForeignPtr
  ) where

import Data.ByteString.Internal.Type
import Data.ByteString.Transform (copy)
import Data.Word (Word8)
import Foreign.Marshal.Utils (copyBytes)
import GHC.ForeignPtr
import GHC.Ptr (Ptr)
import Prelude hiding (length)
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

unpackBytes :: ByteString -> [Word8]
unpackBytes = unpackWith id

unpackChars :: ByteString -> String
unpackChars = unpackWith w2c

isSpaceChar8 :: Char -> Bool
isSpaceChar8 = isSpaceWord8 . c2w

accursedUnutterablePerformIO :: IO a -> a
accursedUnutterablePerformIO = unsafeDupablePerformIO

memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
memcpy = copyBytes
