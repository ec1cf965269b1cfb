-- | Strings as the operating system and C have them: UTF-8, ended by a zero byte.
--
-- A byte that is not part of valid UTF-8 is read as a lone surrogate, which is written back as that
-- byte, so any file name or argument survives the round trip.
module GHC.Foreign (peekUtf8, peekUtf8Len, withUtf8, withUtf8Len) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Ptr

foreign import ccall unsafe "strlen" lengthOf :: Ptr a -> IO Int
foreign import ccall unsafe "lazuli_decode_utf8" decodeOne :: Ptr a -> Int -> IO Int
foreign import ccall unsafe "lazuli_encode_utf8" encodeOne :: Ptr a -> Int -> Int -> IO Int

peekUtf8 :: Ptr a -> IO String
peekUtf8 text = lengthOf text >>= peekUtf8Len text

-- | Decodes this many bytes.
peekUtf8Len :: Ptr a -> Int -> IO String
peekUtf8Len text count = go 0 []
  where
    go :: Int -> String -> IO String
    go at reversed
      | at >= count = return $! reverse reversed
      | otherwise = decodeOne (plusPtr text at) (count - at) >>= \(I# both) ->
          go (at + I# (andI# both 7#)) (C# (chr# (uncheckedIShiftRL# both 3#)) : reversed)
{-# NOINLINE peekUtf8Len #-}

-- | Encodes a string into memory that lasts while the action runs.
withUtf8 :: String -> (Ptr a -> IO b) -> IO b
withUtf8 string use = withUtf8Len string (\text _ -> use text)

-- | Like 'withUtf8', also giving the count of bytes before the zero.
withUtf8Len :: String -> (Ptr a -> Int -> IO b) -> IO b
withUtf8Len string use = IO (\s0 -> case 4 * (length string + 1) of
  I# room -> case newPinnedByteArray# room s0 of
    (# s1, buffer #) -> case unIO (fill (Ptr (mutableByteArrayContents# buffer)) 0 string) s1 of
      (# s2, result #) -> case unsafeFreezeByteArray# buffer s2 of
        (# s3, bytes #) -> case touchByteArray# bytes s3 of s4 -> (# s4, result #))
  where
    fill text at [] = encodeOne text at 0 >> use text at
    fill text at (c : rest) = encodeOne text at (ord c) >>= \next -> fill text next rest
