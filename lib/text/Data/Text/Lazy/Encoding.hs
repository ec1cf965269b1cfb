{-# LANGUAGE CPP #-}
-- | Lazy text to and from lazy bytes, a chunk at a time.
module Data.Text.Lazy.Encoding
  ( decodeLatin1, decodeASCII, decodeUtf8, decodeUtf8', decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  , decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  , encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE
  , encodeUtf8Builder, encodeUtf8BuilderEscaped
  ) where

import Control.DeepSeq (force)
import Control.Exception (evaluate, try)
import qualified Data.ByteString as S (ByteString)
import Data.ByteString.Builder.Type (Builder)
import Data.ByteString.Builder.Prim (BoundedPrim)
import Data.ByteString.Lazy.Internal (ByteString)
import qualified Data.ByteString.Lazy.Internal as B
import qualified Data.Text.Encoding as S
import Data.Text.Encoding.Error
import Data.Text.Internal.Codec
import Data.Text.Internal.Lazy
import Data.Text.Internal.Type (StrictText)
import Data.Word (Word8)
import System.IO.Unsafe (unsafePerformIO)

decodeWith :: Decoder -> OnDecodeError -> ByteString -> Text
decodeWith decoder onError = go mempty
  where
    go carried B.Empty = fromStrict (fst (decoder onError Final carried))
    go carried (B.Chunk bytes later) = case decoder onError More (carried <> bytes) of
      (t, rest) -> chunk t (go rest later)

encodeWith :: (StrictText -> S.ByteString) -> Text -> ByteString
encodeWith encoder = foldrChunks (B.Chunk . encoder) B.Empty

#include "Encodings.inc"

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = foldrChunks ((<>) . S.encodeUtf8Builder) mempty

encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape = foldrChunks ((<>) . S.encodeUtf8BuilderEscaped escape) mempty
{-# INLINE encodeUtf8BuilderEscaped #-}
