{-# LANGUAGE MagicHash, UnliftedFFITypes #-}
-- | Chunks of text to and from handles, in the handle's encoding and newline mode.
module Data.Text.Internal.Handles (Manner (..), readChunk, readLine, writeChunk) where

import Control.Monad (void)
import Control.Monad.ST (stToIO)
import Data.Text.Array (MArray (..))
import qualified Data.Text.Array as A
import Data.Text.Internal.Type
import GHC.Exts (ByteArray#, Int#, MutableByteArray#, RealWorld)
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types (Handle, Stream)
import GHC.Ptr (Ptr)
import Prelude hiding (null)

foreign import ccall unsafe "lazuli_stream_read_text" streamReadText :: Ptr Stream -> Int -> IO Status
foreign import ccall unsafe "lazuli_take_text" takeText :: MutableByteArray# RealWorld -> IO ()
foreign import ccall unsafe "lazuli_stream_write_text"
  streamWriteText :: Ptr Stream -> ByteArray# -> Int# -> Int# -> Int -> IO Status

-- | How to read, in the order of the runtime's numbers.
data Manner = Ready | UpToLineFeed | SemiClosed
  deriving (Enum)

-- | Waits for one character, and reads those that are ready. They are none only at the end.
readChunk :: String -> Manner -> Handle -> IO Text
readChunk location manner handle = do
  count <- attempt handle (\stream -> streamReadText stream (fromEnum manner))
  if count > 0 then do
    array@(MArray bytes) <- stToIO (A.new count)
    takeText bytes
    frozen <- stToIO (A.unsafeFreeze array)
    return $! wholeArray frozen
  else if isEndOfFile count then return empty
  else failWith location handle count

-- | The chunks of the next line, without its end. The last line of a file need not have one.
readLine :: Handle -> IO [Text]
readLine handle = readChunk "hGetLine" UpToLineFeed handle >>= \first ->
  if null first then failWith "hGetLine" handle endOfFile else go first
  where
    go piece
      | null piece = return []
      | byteAt piece (size piece - 1) == 0x0A, !line <- takeBytes (size piece - 1) piece = return [line]
      | otherwise = (piece :) <$> (readChunk "hGetLine" UpToLineFeed handle >>= go)

-- | Writes text, and then a line feed if asked.
writeChunk :: Bool -> Handle -> Text -> IO ()
writeChunk newline handle (Utf8 bytes offset count) =
  void (checked "hPutStr" handle (\stream -> streamWriteText stream bytes offset count (fromEnum newline)))
