{-# LANGUAGE CPP #-}
-- | Strict text to and from bytes.
module Data.Text.Encoding
  ( decodeLatin1, decodeASCII, decodeASCII', decodeASCIIPrefix, decodeUtf8, decodeUtf8', decodeUtf8Lenient
  , decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  , decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  , Decoding (..), streamDecodeUtf8, streamDecodeUtf8With
  , encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE
  , encodeUtf8Builder, encodeUtf8BuilderEscaped
  ) where

import Control.DeepSeq (force)
import Control.Exception (evaluate, try)
import Control.Monad.ST (stToIO)
import Data.ByteString (ByteString)
import qualified Data.ByteString as B
import Data.ByteString.Builder.Type (Builder, bounded)
import Data.ByteString.Builder.Prim
import Data.Text.Array (copyToPointer)
import Data.Text.Encoding.Error
import Data.Text.Internal.Codec
import Data.Text.Internal.Type (Text, arrayOf, byteAt, offsetOf, size)
import Data.Word (Word8)
import Foreign.Ptr (plusPtr)
import System.IO.Unsafe (unsafePerformIO)

decodeWith :: Decoder -> OnDecodeError -> ByteString -> Text
decodeWith decoder onError bytes = fst (decoder onError Final bytes)

encodeWith :: (Text -> ByteString) -> Text -> ByteString
encodeWith = id

#include "Encodings.inc"

-- | Each invalid byte becomes U+FFFD.
decodeUtf8Lenient :: ByteString -> Text
decodeUtf8Lenient = decodeUtf8With lenientDecode

decodeASCIIPrefix :: ByteString -> (Text, ByteString)
decodeASCIIPrefix bytes = case B.span (< 0x80) bytes of (ascii, rest) -> (copyValid ascii, rest)

decodeASCII' :: ByteString -> Maybe Text
decodeASCII' bytes = if B.all (< 0x80) bytes then Just (copyValid bytes) else Nothing

-- | The text so far, the bytes of an incomplete character, and how to go on with the next block.
data Decoding = Some !Text !ByteString (ByteString -> Decoding)

instance Show Decoding where
  showsPrec precedence (Some t rest _) =
    showParen (precedence > 10) (showString "Some " . shows t . showChar ' ' . shows rest . showString " _")

streamDecodeUtf8 :: ByteString -> Decoding
streamDecodeUtf8 = streamDecodeUtf8With strictDecode

streamDecodeUtf8With :: OnDecodeError -> ByteString -> Decoding
streamDecodeUtf8With onError bytes = case utf8 onError More bytes of
  (t, rest) -> Some t rest (streamDecodeUtf8With onError . (rest <>))

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder t = bounded (size t) (\p -> plusPtr p (size t) <$ stToIO (copyToPointer (arrayOf t) (offsetOf t) p (size t)))

-- | Writes each ASCII character with the given encoding, as for the escapes of JSON.
encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape t = primUnfoldrBounded (condB (< 0x80) escape (liftFixedToBounded word8)) next 0
  where
    next at = if at < size t then Just (byteAt t at, at + 1) else Nothing
{-# INLINE encodeUtf8BuilderEscaped #-}
