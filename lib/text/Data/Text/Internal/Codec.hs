-- | Each encoding, on one block of bytes. Strict and lazy text share this.
module Data.Text.Internal.Codec
  ( Decoder, More (..), ByteOrder (..), utf8, utf16, utf32, latin1, validSize, copyValid
  , toUtf8, toUtf16, toUtf32
  ) where

import Control.Monad (void)
import Control.Monad.ST (ST, stToIO)
import Control.Monad.ST.Unsafe (unsafeIOToST, unsafeSTToIO)
import Data.Bits
import Data.ByteString (ByteString)
import qualified Data.ByteString as B
import qualified Data.ByteString.Internal.Type as B (readBytes, unsafeCreate, unsafeCreateUptoN, unsafeIndex, withBytes)
import Data.Char (chr, ord)
import qualified Data.Text.Array as A
import Data.Text.Encoding.Error (OnDecodeError)
import qualified Data.Text.Internal.Folds as T
import Data.Text.Internal.Sink
import Data.Text.Internal.Type (Text, arrayOf, generate, offsetOf, size, wholeArray)
import Data.Text.Internal.Utf8 (widthFromLead)
import Data.Word (Word8)
import Foreign.Ptr (Ptr)
import Foreign.Storable (pokeElemOff)
import Prelude hiding (putChar)

-- | Whether more bytes may follow a block, and complete its last character.
data More = More | Final
  deriving (Eq)

-- | Gives the text, and the start of a character that is still incomplete. After a fault, decoding
-- resumes at the next byte.
type Decoder = OnDecodeError -> More -> ByteString -> (Text, ByteString)

data ByteOrder = LE | BE
  deriving (Eq, Show)

decoded :: Int -> (forall s. Sink s -> ST s (ByteString, Sink s)) -> (Text, ByteString)
decoded guess write = case collectWith guess write of (rest, array) -> (wholeArray array, rest)

foreign import ccall unsafe "lazuli_text_valid" validBytes :: Ptr Word8 -> Int -> IO Int

-- | How many bytes, from the first on, are UTF-8.
validSize :: ByteString -> Int
validSize bytes = B.readBytes bytes (\p -> validBytes p (B.length bytes))

putValid :: Sink s -> ByteString -> ST s (Sink s)
putValid sink bytes = unsafeIOToST (B.withBytes bytes (\p -> unsafeSTToIO (putPointer sink p (B.length bytes))))

-- | The text of bytes that are known to be UTF-8.
copyValid :: ByteString -> Text
copyValid bytes = generate (B.length bytes) (`putValid` bytes)

utf8 :: Decoder
utf8 onError more block = decoded (B.length block) (go block)
  where
    go :: ByteString -> Sink s -> ST s (ByteString, Sink s)
    go bytes before = do
      let !(valid, rest) = B.splitAt (validSize bytes) bytes
      sink <- putValid before valid
      if B.null rest || more == More && isIncomplete rest
        then return (rest, sink)
        else maybe (return sink) (putChar sink) (onError reason (Just (B.head rest))) >>= go (B.tail rest)
    reason = "Data.Text.Internal.Encoding." ++ (if more == More then "streamDecodeUtf8With" else "decodeUtf8") ++ ": Invalid UTF-8 stream"

-- | Whether some bytes are the start of a character. One of two paddings fits any lead byte.
isIncomplete :: ByteString -> Bool
isIncomplete start = missing > 0 && any (\padding -> validSize (start <> B.replicate missing padding) > 0) [0x80, 0xA0]
  where
    missing = widthFromLead (B.head start) - B.length start

-- | What stands at an offset.
data Found = Found !Int !Int | Incomplete | Invalid

-- | From the width of a code unit, and a function that finds a code point and its number of units.
byUnits :: Int -> ByteOrder -> ((Int -> Maybe Int) -> Found) -> Decoder
byUnits width order find onError more bytes = decoded (B.length bytes `quot` width) (go 0)
  where
    go :: Int -> Sink s -> ST s (ByteString, Sink s)
    go !at !sink = case find (\n -> unit (at + n * width)) of
      Found code units -> putChar sink (chr code) >>= go (at + units * width)
      Incomplete | more == More || at >= B.length bytes -> return (B.drop at bytes, sink)
      _ -> maybe (return sink) (putChar sink) (onError reason Nothing) >>= go (at + 1)
    unit at
      | at + width > B.length bytes = Nothing
      | otherwise = Just $! sum [unsafeShiftL (fromIntegral (B.unsafeIndex bytes (at + n))) (place width order n) | n <- [0 .. width - 1]]
    name = show (8 * width) ++ show order
    reason = "Data.Text.Internal.Encoding.Fusion.streamUtf" ++ name ++ ": Invalid UTF-" ++ name ++ " stream"
{-# INLINE byUnits #-}

-- | How far a byte of a code unit is shifted.
place :: Int -> ByteOrder -> Int -> Int
place width order n = 8 * if order == LE then n else width - 1 - n

isSurrogate :: Int -> Bool
isSurrogate code = code >= 0xD800 && code < 0xE000

utf16, utf32 :: ByteOrder -> Decoder
utf16 order = byUnits 2 order $ \unit -> case unit 0 of
  Nothing -> Incomplete
  Just high
    | not (isSurrogate high) -> Found high 1
    | high >= 0xDC00 -> Invalid
    | otherwise -> case unit 1 of
        Nothing -> Incomplete
        Just low
          | low >= 0xDC00 && low < 0xE000 -> Found (0x10000 + unsafeShiftL (high - 0xD800) 10 + low - 0xDC00) 2
          | otherwise -> Invalid
utf32 order = byUnits 4 order $ \unit -> case unit 0 of
  Nothing -> Incomplete
  Just code -> if isSurrogate code || code > 0x10FFFF then Invalid else Found code 1

latin1 :: ByteString -> Text
latin1 bytes = generate (B.length bytes) (go 0)
  where
    go :: Int -> Sink s -> ST s (Sink s)
    go !at !sink
      | at >= B.length bytes = return sink
      | otherwise = putChar sink (chr (fromIntegral (B.unsafeIndex bytes at))) >>= go (at + 1)

toUtf8 :: Text -> ByteString
toUtf8 t = B.unsafeCreate (size t) (\p -> stToIO (A.copyToPointer (arrayOf t) (offsetOf t) p (size t)))

-- | Writes a code unit at an offset, and gives the offset after it.
putUnit :: Int -> ByteOrder -> Ptr Word8 -> Int -> Int -> IO Int
putUnit width order p at code =
  at + width <$ mapM_ (\n -> pokeElemOff p (at + n) (fromIntegral (unsafeShiftR code (place width order n)))) [0 .. width - 1]

toUtf16, toUtf32 :: ByteOrder -> Text -> ByteString
toUtf16 order t = B.unsafeCreateUptoN (2 * size t) (\p -> T.foldlM' (\at -> write p at . ord) 0 t)
  where
    write p at code
      | code < 0x10000 = putUnit 2 order p at code
      | otherwise = do
          middle <- putUnit 2 order p at (0xD800 + unsafeShiftR (code - 0x10000) 10)
          putUnit 2 order p middle (0xDC00 + code .&. 0x3FF)
toUtf32 order t = B.unsafeCreate (4 * T.length t) (\p -> void (T.foldlM' (\at -> putUnit 4 order p at . ord) 0 t))
