{-# LANGUAGE PatternSynonyms #-}
-- | Strict text to and from C, as UTF-8. The names with @16@ count bytes too.
module Data.Text.Foreign
  ( I8 (..), I16, pattern I16, fromPtr, fromPtr0, useAsPtr, asForeignPtr, unsafeCopyToPtr
  , peekCString, peekCStringLen, withCString, withCStringLen
  , lengthWord8, takeWord8, dropWord8, lengthWord16, takeWord16, dropWord16
  ) where

import Control.Exception (evaluate)
import Control.Monad.ST (stToIO)
import qualified Data.ByteString as B
import qualified Data.ByteString.Unsafe as B
import qualified Data.Text.Array as A
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8 (isContinuation)
import Data.Text.Unsafe (lengthWord16, lengthWord8)
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import Foreign.ForeignPtr
import Foreign.Marshal.Array (lengthArray0)
import Foreign.Ptr (Ptr, castPtr)

-- | A number of bytes.
newtype I8 = I8 Int
  deriving (Bounded, Enum, Eq, Integral, Num, Ord, Read, Real, Show)

type I16 = I8

pattern I16 :: Int -> I8
pattern I16 count = I8 count

-- | Copies so many bytes, or those up to a zero. They must be valid UTF-8.
fromPtr :: Ptr Word8 -> I8 -> IO Text
fromPtr from (I8 count) = stToIO $ do
  array <- A.new count
  A.copyFromPointer array 0 from count
  wholeArray <$> A.unsafeFreeze array

fromPtr0 :: Ptr Word8 -> IO Text
fromPtr0 from = lengthArray0 0 from >>= fromPtr from . I8

unsafeCopyToPtr :: Text -> Ptr Word8 -> IO ()
unsafeCopyToPtr t to = stToIO (A.copyToPointer (arrayOf t) (offsetOf t) to (size t))

-- | A copy, for the length of an action.
useAsPtr :: Text -> (Ptr Word8 -> I8 -> IO a) -> IO a
useAsPtr t use = withCStringLen t (\(p, count) -> use (castPtr p) (I8 count))

asForeignPtr :: Text -> IO (ForeignPtr Word8, I8)
asForeignPtr t = do
  buffer <- mallocForeignPtrBytes (size t)
  (buffer, I8 (size t)) <$ withForeignPtr buffer (unsafeCopyToPtr t)

-- | These throw on bytes that are not UTF-8.
peekCString :: CString -> IO Text
peekCString p = B.unsafePackCString p >>= evaluate . decodeUtf8

peekCStringLen :: CStringLen -> IO Text
peekCStringLen p = B.unsafePackCStringLen p >>= evaluate . decodeUtf8

withCString :: Text -> (CString -> IO a) -> IO a
withCString = B.useAsCString . encodeUtf8

withCStringLen :: Text -> (CStringLen -> IO a) -> IO a
withCStringLen = B.useAsCStringLen . encodeUtf8

-- | The first boundary between characters that is not before an offset.
boundary :: I8 -> Text -> Int
boundary (I8 at) t = until (\end -> end == size t || not (isContinuation (byteAt t end))) succ (max 0 (min at (size t)))

takeWord8, dropWord8, takeWord16, dropWord16 :: I8 -> Text -> Text
takeWord8 count t = takeBytes (boundary count t) t
dropWord8 count t = dropBytes (boundary count t) t
takeWord16 = takeWord8
dropWord16 = dropWord8
