-- | Files, handles and the standard streams.
module System.IO
  ( IO, fixIO, FilePath, Handle, stdin, stdout, stderr
    -- * Files
  , withFile, openFile, IOMode (..), hClose, readFile, readFile', writeFile, appendFile
  , withBinaryFile, openBinaryFile
  , openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions
  , openBinaryTempFileWithDefaultPermissions
    -- * The state of a handle
  , hFileSize, hSetFileSize, hIsEOF, isEOF, BufferMode (..), hSetBuffering, hGetBuffering, hFlush
  , hGetPosn, hSetPosn, HandlePosn, hSeek, SeekMode (..), hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hSetEcho, hGetEcho
  , hShow
    -- * Text
  , hWaitForInput, hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents'
  , hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents'
  , readIO, readLn
    -- * Bytes
  , hSetBinaryMode, hPutBuf, hGetBuf, hGetBufSome, hPutBufNonBlocking, hGetBufNonBlocking
    -- * Encodings and line ends
  , hSetEncoding, hGetEncoding, TextEncoding, latin1, utf8, utf8_bom, utf16, utf16le, utf16be
  , utf32, utf32le, utf32be, localeEncoding, char8, mkTextEncoding
  , hSetNewlineMode, Newline (..), nativeNewline, NewlineMode (..), noNewlineTranslation
  , universalNewlineMode, nativeNewlineMode
  ) where

import GHC.Base
import GHC.Exception
import GHC.IO
import GHC.IO.Encoding
import GHC.IO.Exception
import GHC.IO.Handle
import GHC.IO.Handle.FD
import GHC.IO.Handle.Text
import GHC.IO.Handle.Types
import GHC.IO.IOMode
import GHC.List
import GHC.Num
import GHC.Read
import GHC.Show

putChar :: Char -> IO ()
putChar c = hPutChar stdout c

putStr, putStrLn :: String -> IO ()
putStr text = hPutStr stdout text
putStrLn text = hPutStrLn stdout text

print :: Show a => a -> IO ()
print x = putStrLn (show x)

hPrint :: Show a => Handle -> a -> IO ()
hPrint handle x = hPutStrLn handle (show x)

getChar :: IO Char
getChar = hGetChar stdin

getLine, getContents, getContents' :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin
getContents' = hGetContents' stdin

-- | Writes a function of the input, reading only as much as the output so far needs.
interact :: (String -> String) -> IO ()
interact respond = getContents >>= \input -> putStr (respond input)

-- | Whether input can be read without waiting.
hReady :: Handle -> IO Bool
hReady handle = hWaitForInput handle 0

readLn :: Read a => IO a
readLn = getLine >>= readIO

-- | Like @read@, but fails with an 'IOError'.
readIO :: Read a => String -> IO a
readIO text = case completeParses text of
  [x] -> return x
  [] -> failIO "Prelude.readIO: no parse"
  _ -> failIO "Prelude.readIO: ambiguous parse"

-- | The text of a file, read lazily or at once.
readFile, readFile' :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents
readFile' path = withFile path ReadMode hGetContents'

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (\handle -> hPutStr handle text)
appendFile path text = withFile path AppendMode (\handle -> hPutStr handle text)

-- | Opens a file for an action, and closes it however that ends.
withFile, withBinaryFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withFile path mode = bracket (openFile path mode) hClose
withBinaryFile path mode = bracket (openBinaryFile path mode) hClose

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = do
  handle <- openHandle "openBinaryFile" 0 path mode
  hSetBinaryMode handle True
  return handle

-- | Makes a new file in a folder, named after a template with a number before its extension, and
-- opens it for reading and writing.
openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  :: FilePath -> String -> IO (FilePath, Handle)
openTempFile = temporary "openTempFile" False 0o600
openBinaryTempFile = temporary "openBinaryTempFile" True 0o600
openTempFileWithDefaultPermissions = temporary "openTempFileWithDefaultPermissions" False 0o666
openBinaryTempFileWithDefaultPermissions = temporary "openBinaryTempFileWithDefaultPermissions" True 0o666

foreign import ccall unsafe "lazuli_clock" clock :: Int -> IO Int

temporary :: String -> Bool -> Int -> FilePath -> String -> IO (FilePath, Handle)
temporary location binary permissions folder template
  | '/' `elem` template =
      failIO ("openTempFile': Template string must not contain path separator characters: " ++ template)
  | otherwise = clock 0 >>= create
  where
    (stem, extension) = case break (== '.') (reverse template) of
      (after, '.' : before) -> (reverse before, '.' : reverse after)
      _ -> (template, "")
    prefix = if null folder || last folder == '/' then folder else folder ++ "/"

    create :: Int -> IO (FilePath, Handle)
    create number = open (prefix ++ stem ++ shows number extension) `catch` \e ->
      if ioe_type e == AlreadyExists then create (number + 1) else ioError e {ioe_filename = Just folder}

    open :: FilePath -> IO (FilePath, Handle)
    open path = do
      handle <- openHandle location permissions path ReadWriteMode
      hSetBinaryMode handle binary
      return (path, handle)

-- | Gives an action its own result, which it must not demand.
fixIO :: (a -> IO a) -> IO a
fixIO action = IO (\s0 -> case newMutVar# (throw FixIOException) s0 of
  (# s1, cell #) -> unIO (do
    result <- unsafeInterleaveIO (IO (\s -> readMutVar# cell s)) >>= action
    IO (\s -> case writeMutVar# cell result s of s' -> (# s', result #))) s1)
