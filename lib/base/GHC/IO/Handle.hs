-- | The state and settings of handles.
module GHC.IO.Handle
  ( Handle, BufferMode (..), SeekMode (..), HandlePosn (..), Newline (..), NewlineMode (..)
  , hClose, hFlush, hIsEOF, hLookAhead, hFileSize, hSetFileSize, hSeek, hTell, hGetPosn, hSetPosn
  , hGetBuffering, hSetBuffering, hGetEncoding, hSetEncoding, hSetBinaryMode, hSetNewlineMode
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho, hSetEcho
  , hShow, hWaitForInput, hGetChar, hGetLine, hGetContents, hGetContents', hPutChar, hPutStr
  , hGetBuf, hGetBufNonBlocking, hPutBuf, hPutBufNonBlocking, hFlushAll, isEOF, nativeNewline
  , nativeNewlineMode, noNewlineTranslation, universalNewlineMode
  ) where

import GHC.Base
import GHC.IO.Encoding
import GHC.IO.Handle.FD (stdin)
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Text
import GHC.IO.Handle.Types
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show

-- | Flushes and closes. Closing again does nothing.
hClose :: Handle -> IO ()
hClose handle = checked "hClose" handle streamClose >> return ()

hFlush, hFlushAll :: Handle -> IO ()
hFlush handle = checked "hFlush" handle streamFlush >> return ()
hFlushAll handle = hIsWritable handle >>= \writable -> when writable (hFlush handle)

hIsEOF :: Handle -> IO Bool
hIsEOF handle = checked "hIsEOF" handle streamAtEnd >>= \answer -> return $! answer == 1

isEOF :: IO Bool
isEOF = hIsEOF stdin

-- | The next character, which stays to be read.
hLookAhead :: Handle -> IO Char
hLookAhead handle = fmap unsafeChr (checked "hLookAhead" handle streamPeekChar)

hFileSize :: Handle -> IO Integer
hFileSize handle = fmap toInteger (getProperty "hFileSize" Size handle)

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize handle size = setProperty "hSetFileSize" Size handle (fromInteger size)

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek handle mode offset = do
  _ <- checked "hSeek" handle (\stream -> streamSeek stream (fromInteger offset) (I# (dataToTag# mode)))
  return ()

-- | The position in bytes from the start.
hTell :: Handle -> IO Integer
hTell handle = fmap toInteger (checked "hGetPosn" handle (\stream -> streamSeek stream 0 1))

-- | A handle, and a position to return to.
data HandlePosn = HandlePosn Handle Integer
  deriving (Eq)

instance Show HandlePosn where
  showsPrec _ (HandlePosn handle position) = shows handle . showString " at position " . shows position

hGetPosn :: Handle -> IO HandlePosn
hGetPosn handle = fmap (HandlePosn handle) (hTell handle)

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn handle position) = hSeek handle AbsoluteSeek position

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering handle = fmap mode (getProperty "hGetBuffering" Buffering handle)
  where
    mode :: Int -> BufferMode
    mode 0 = NoBuffering
    mode 1 = LineBuffering
    mode 2 = BlockBuffering Nothing
    mode n = BlockBuffering (Just (n - 2))

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering handle mode = case mode of
  NoBuffering -> set 0
  LineBuffering -> set 1
  BlockBuffering Nothing -> set 2
  BlockBuffering (Just size)
    | size > 0 -> set (2 + min size 0x40000000)
    | otherwise -> invalidArgument "hSetBuffering" handle ("illegal buffer size " ++ showsPrec 9 size "")
  where
    set = setProperty "hSetBuffering" Buffering handle

-- | The encoding, or nothing in binary mode.
hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding handle = do
  number <- getProperty "hGetEncoding" Encoding handle
  return (lookup number [(encodingNumber e, e) | e <- encodings, encodingNumber e /= encodingNumber char8])

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding handle encoding = setProperty "hSetEncoding" Encoding handle (encodingNumber encoding)

-- | In binary mode a character is a byte, and line ends are left alone.
hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode handle binary = do
  setProperty "hSetBinaryMode" Encoding handle (encodingNumber (if binary then char8 else utf8))
  hSetNewlineMode handle noNewlineTranslation

hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode handle (NewlineMode input output) =
  setProperty "hSetNewlineMode" Newlines handle (I# (dataToTag# input +# 2# *# dataToTag# output))

-- | The runtime's modes, in its order.
data Access = Reading | Writing | Appending | ReadingAndWriting | SemiClosed | Closed
  deriving (Eq, Ord)

access :: Handle -> IO Access
access handle = fmap (modes !!) (getProperty "" Mode handle)
  where
    modes = [Reading, Writing, Appending, ReadingAndWriting, SemiClosed, Closed]

-- | The mode of a handle that must be open.
openAccess :: String -> Handle -> IO Access
openAccess location handle = getProperty location Seekable handle >> access handle

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen handle = fmap (< SemiClosed) (access handle)
hIsClosed handle = fmap (== Closed) (access handle)
hIsReadable handle = fmap (`elem` [Reading, ReadingAndWriting]) (openAccess "hIsReadable" handle)
hIsWritable handle = fmap (/= Reading) (openAccess "hIsWritable" handle)
hIsSeekable handle = fmap (== 1) (getProperty "hIsSeekable" Seekable handle)
hIsTerminalDevice handle = fmap (== 1) (getProperty "hIsTerminalDevice" Terminal handle)
hGetEcho handle = fmap (== 1) (getProperty "hGetEcho" Echo handle)

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho handle on = setProperty "hSetEcho" Echo handle (if on then 1 else 0)

-- | A description of a handle's state, for debugging.
hShow :: Handle -> IO String
hShow handle@(Handle name _) = access handle >>= \mode -> case mode of
  Reading -> describe "readable"
  Writing -> describe "writable"
  Appending -> describe "writable (append)"
  ReadingAndWriting -> describe "read-writable"
  SemiClosed -> describe "semi-closed"
  Closed -> return "{closed}"
  where
    describe :: String -> IO String
    describe kind = do
      buffering <- hGetBuffering handle
      return ("{loc=" ++ name ++ ",type=" ++ kind ++ ",buffering=" ++ bufferingName buffering ++ "}")

    bufferingName :: BufferMode -> String
    bufferingName NoBuffering = "none"
    bufferingName LineBuffering = "line"
    bufferingName (BlockBuffering Nothing) = "block (2048)"
    bufferingName (BlockBuffering (Just size)) = "block (" ++ show size ++ ")"
