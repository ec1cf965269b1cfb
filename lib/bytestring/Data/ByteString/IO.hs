-- | Strict byte strings to and from handles, files and C.
module Data.ByteString.IO
  ( getLine, getContents, putStr, putStrLn, interact, readFile, writeFile, appendFile
  , hGetLine, hGetContents, hGet, hGetSome, hGetNonBlocking, hPut, hPutNonBlocking, hPutStr, hPutStrLn
  , packCString, packCStringLen, useAsCString, useAsCStringLen, readSome
  ) where

import Control.Exception (finally)
import Data.ByteString.Internal.Type
import Data.ByteString.Search (drop, null)
import Data.ByteString.Transform (copy, singleton)
import Data.ByteString.Unsafe
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import GHC.IO.Handle.Text (hGetBufLine)
import GHC.Ptr (Ptr)
import Prelude hiding
  (appendFile, concat, drop, getContents, getLine, interact, length, null, putStr, putStrLn, readFile, writeFile)
import System.IO
  ( Handle, IOMode (..), hClose, hGetBuf, hGetBufNonBlocking, hGetBufSome, hPutBuf, hPutBufNonBlocking
  , stdin, stdout, withBinaryFile
  )
import System.IO.Error (eofErrorType, illegalOperationErrorType, ioeSetErrorString, mkIOError)

-- | Reads up to a count, and keeps no room that is mostly empty.
readWith :: String -> (Handle -> Ptr Word8 -> Int -> IO Int) -> Handle -> Int -> IO ByteString
readWith location input handle size
  | size < 0 =
      ioError (ioeSetErrorString (mkIOError illegalOperationErrorType location (Just handle) Nothing)
        ("illegal ByteString size " ++ showsPrec 9 size ""))
  | otherwise = do
      bytes <- createUptoN size (\p -> input handle p size)
      return $! if size > 256 && 2 * length bytes < size then copy bytes else bytes

-- | So many bytes, or fewer at the end of the input; or those that come with the first; or those
-- that are ready.
hGet, hGetSome, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet = readWith "hGet" hGetBuf
hGetSome = readWith "hGetSome" hGetBufSome
hGetNonBlocking = readWith "hGetNonBlocking" hGetBufNonBlocking

-- | A chunk of input, which is empty only at the end.
readSome :: Handle -> IO ByteString
readSome handle = hGetSome handle 32752

hGetLine :: Handle -> IO ByteString
hGetLine handle = go 128 []
  where
    go size earlier = readWith "hGetLine" hGetBufLine handle size >>= continue size earlier
    continue size earlier piece
      | null piece = case earlier of
          [] -> ioError (mkIOError eofErrorType "Data.ByteString.hGetLine" (Just handle) Nothing)
          _ -> return $! concat (reverse earlier)
      | unsafeLast piece == 10 = return $! concat (reverse (unsafeInit piece : earlier))
      | otherwise = go (min 32752 (2 * size)) (piece : earlier)

-- | The rest of the input. The handle is closed.
hGetContents :: Handle -> IO ByteString
hGetContents handle = go [] `finally` hClose handle
  where
    go earlier = readSome handle >>= \piece ->
      if null piece then return $! concat (reverse earlier) else go (piece : earlier)

hPut, hPutStr, hPutStrLn :: Handle -> ByteString -> IO ()
hPut handle bytes = withBytes bytes (\p -> hPutBuf handle p (length bytes))
hPutStr = hPut
hPutStrLn handle bytes = hPut handle bytes >> hPut handle (singleton 10)

-- | Gives the bytes that were not written.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle bytes = (`drop` bytes) <$> withBytes bytes (\p -> hPutBufNonBlocking handle p (length bytes))

getLine, getContents :: IO ByteString
getLine = hGetLine stdin
getContents = hGetContents stdin

putStr, putStrLn :: ByteString -> IO ()
putStr = hPut stdout
putStrLn = hPutStrLn stdout

interact :: (ByteString -> ByteString) -> IO ()
interact respond = getContents >>= putStr . respond

readFile :: FilePath -> IO ByteString
readFile path = withBinaryFile path ReadMode hGetContents

writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path bytes = withBinaryFile path WriteMode (`hPut` bytes)
appendFile path bytes = withBinaryFile path AppendMode (`hPut` bytes)

packCString :: CString -> IO ByteString
packCString p = unsafePackCString p >>= \shared -> return $! copy shared

packCStringLen :: CStringLen -> IO ByteString
packCStringLen (p, size)
  | size < 0 = fail ("Data.ByteString.packCStringLen: negative length: " ++ show size)
  | otherwise = unsafePackCStringLen (p, size) >>= \shared -> return $! copy shared

-- | A copy with a zero after it, for the length of an action.
useAsCString :: ByteString -> (CString -> IO a) -> IO a
useAsCString bytes use = do
  private <- create (length bytes + 1) (\p -> copyInto p bytes >>= \end -> () <$ copyInto end (singleton 0))
  unsafeUseAsCString private use

useAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen bytes use = useAsCString bytes (\p -> use (p, length bytes))
