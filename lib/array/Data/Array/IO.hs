{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Mutable arrays in 'IO'.
module Data.Array.IO (IOArray, IOUArray, module Data.Array.MArray, hGetArray, hPutArray) where

import Data.Array.Base (STUArray (..))
import Data.Array.IO.Internals
import Data.Array.MArray
import Data.Word (Word8)
import Foreign.Marshal.Alloc (allocaBytes)
import GHC.Base
import GHC.IO.Exception (IOErrorType (InvalidArgument))
import GHC.Ptr (Ptr (..))
import System.IO (Handle, hGetBuf, hPutBuf)
import System.IO.Error (ioeSetErrorString, mkIOError)

-- | Reads up to so many bytes into the start of an array, and says how many it read.
hGetArray :: Handle -> IOUArray Int Word8 -> Int -> IO Int
hGetArray handle (IOUArray (STUArray _ _ size bytes)) count =
  withBuffer "hGetArray" handle size count $ \buffer@(Ptr address) -> do
    got@(I# n) <- hGetBuf handle buffer count
    IO (\s -> case copyAddrToByteArray# address bytes 0# n s of t -> (# t, got #))

-- | Writes so many bytes from the start of an array.
hPutArray :: Handle -> IOUArray Int Word8 -> Int -> IO ()
hPutArray handle (IOUArray (STUArray _ _ size bytes)) count@(I# n) =
  withBuffer "hPutArray" handle size count $ \buffer@(Ptr address) -> do
    IO (\s -> case copyMutableByteArrayToAddr# bytes 0# address n s of t -> (# t, () #))
    hPutBuf handle buffer count

withBuffer :: String -> Handle -> Int -> Int -> (Ptr Word8 -> IO a) -> IO a
withBuffer caller handle size count use
  | count >= 0 && count <= size = allocaBytes count use
  | otherwise = ioError (ioeSetErrorString problem ("illegal buffer size " ++ showsPrec 9 count ""))
  where
    problem = mkIOError InvalidArgument caller (Just handle) Nothing
