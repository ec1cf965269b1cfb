-- | The runtime's streams, and their failures as 'IOError's.
--
-- @runtime/services/src/io@ describes each function. Each gives a negative code when it fails.
module GHC.IO.Handle.Internals
  ( Status, checked, attempt, failWith, failure, endOfFile, isEndOfFile, invalidArgument
  , Property (..), getProperty, setProperty
  , streamStandard, streamOpen, streamClose, streamFlush, streamBeginWrite, streamWriteChars
  , streamWriteBytes, streamReadChars, streamReadBytes, streamPeekChar, streamAtEnd, streamWait
  , streamSemiClose, streamSeek
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Errno
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.Num
import GHC.Ptr

type Status = Int

foreign import ccall unsafe "lazuli_stream_standard" streamStandard :: Int -> Ptr Stream
foreign import ccall unsafe "lazuli_stream_open" streamOpen :: Ptr () -> Int -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_close" streamClose :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_flush" streamFlush :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_begin_write" streamBeginWrite :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_write_chars"
  streamWriteChars :: Ptr Stream -> MutableByteArray# RealWorld -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_write_bytes"
  streamWriteBytes :: Ptr Stream -> Ptr a -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_read_chars"
  streamReadChars :: Ptr Stream -> MutableByteArray# RealWorld -> Int -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_read_bytes"
  streamReadBytes :: Ptr Stream -> Ptr a -> Int -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_peek_char" streamPeekChar :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_at_end" streamAtEnd :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_wait" streamWait :: Ptr Stream -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_semi_close" streamSemiClose :: Ptr Stream -> IO Status
foreign import ccall unsafe "lazuli_stream_seek" streamSeek :: Ptr Stream -> Int -> Int -> IO Status
foreign import ccall unsafe "lazuli_stream_get" streamGet :: Ptr Stream -> Int# -> IO Status
foreign import ccall unsafe "lazuli_stream_set" streamSet :: Ptr Stream -> Int# -> Int -> IO Status

-- | What can be asked of a stream, in the order of the runtime's @Property@.
data Property = Mode | Buffering | Encoding | Newlines | Size | Seekable | Terminal | Echo

getProperty :: String -> Property -> Handle -> IO Int
getProperty location property handle =
  checked location handle (\stream -> streamGet stream (dataToTag# property))

setProperty :: String -> Property -> Handle -> Int -> IO ()
setProperty location property handle value =
  checked location handle (\stream -> streamSet stream (dataToTag# property) value) >> return ()
{-# NOINLINE setProperty #-}

-- | Runs an operation that may wait for input, again if a signal interrupts it. Collecting garbage
-- in between is what lets the runtime deliver Ctrl-C.
attempt :: Handle -> (Ptr Stream -> IO Status) -> IO Status
attempt (Handle _ stream) operation = go
  where
    go = operation stream >>= \status -> if status == interrupted then yield >> go else return status
    yield = IO (\s0 -> case collectGarbage# 0# s0 of s1 -> (# s1, () #))
    interrupted = -4 :: Status
{-# INLINE attempt #-}

-- | Runs an operation, and throws if it fails.
checked :: String -> Handle -> (Ptr Stream -> IO Status) -> IO Int
checked location handle operation = do
  status <- attempt handle operation
  if status >= 0 then return status else failWith location handle status
{-# INLINE checked #-}

endOfFile :: Status
endOfFile = -1004

isEndOfFile :: Status -> Bool
isEndOfFile status = status == endOfFile

failWith :: String -> Handle -> Status -> IO a
failWith location handle@(Handle name _) status = failure location (Just handle) name status >>= ioError
{-# NOINLINE failWith #-}

-- | The error that a status stands for.
failure :: String -> Maybe Handle -> FilePath -> Status -> IO IOError
failure location handle name (I# status) = case negateInt# status of
  1000# -> ours IllegalOperation "handle is closed"#
  1001# -> ours IllegalOperation "handle is semi-closed"#
  1002# -> ours IllegalOperation "handle is not open for reading"#
  1003# -> ours IllegalOperation "handle is not open for writing"#
  1004# -> ours EOF ""#
  1005# -> ours InvalidArgument "invalid byte sequence"#
  1006# -> ours InvalidArgument "invalid character"#
  1007# -> ours ResourceBusy "file is locked"#
  1008# -> ours InappropriateType "is a directory"#
  1009# -> ours IllegalOperation "handle is not seekable"#
  1010# -> ours InappropriateType "not a regular file"#
  number -> errnoError location (I# number) handle (Just name)
  where
    ours :: IOErrorType -> Addr# -> IO IOError
    ours kind description = return (IOError handle kind location (unpackCString# description) Nothing (Just name))
    {-# NOINLINE ours #-}

invalidArgument :: String -> Handle -> String -> IO a
invalidArgument location handle@(Handle name _) description =
  ioError (IOError (Just handle) InvalidArgument location description Nothing (Just name))
