-- | Single characters in arrays of valid UTF-8. ASCII is handled in line, and the rest by a call.
module Data.Text.Internal.Utf8 (Iter (..), safe, widthOf, widthFromLead, isContinuation, decode, decodeBefore, encode) where

import Control.Monad.ST (ST)
import Data.Bits
import Data.Text.Array (Array, MArray, unsafeIndex, unsafeWrite)
import Data.Word (Word8)
import GHC.Base (ord, unsafeChr)

-- | A character, and the distance in bytes to the next one.
data Iter = Iter !Char !Int
  deriving (Show)

-- | Replaces a surrogate, which UTF-8 cannot hold, with U+FFFD.
safe :: Char -> Char
safe c = if ord c .&. 0x1FF800 == 0xD800 then '\xFFFD' else c

widthOf :: Char -> Int
widthOf c
  | c < '\x80' = 1
  | c < '\x800' = 2
  | c < '\x10000' = 3
  | otherwise = 4

widthFromLead :: Word8 -> Int
widthFromLead lead
  | lead < 0x80 = 1
  | lead < 0xE0 = 2
  | lead < 0xF0 = 3
  | otherwise = 4

isContinuation :: Word8 -> Bool
isContinuation byte = byte .&. 0xC0 == 0x80

-- | The character that starts at an offset.
decode :: Array -> Int -> Iter
decode array at
  | lead < 0x80 = Iter (unsafeChr (fromIntegral lead)) 1
  | otherwise = decodeWide array at
  where
    lead = unsafeIndex array at
{-# INLINE decode #-}

decodeWide :: Array -> Int -> Iter
decodeWide array at
  | lead < 0xE0 = Iter (unsafeChr (lead .&. 0x1F `andThen` 1)) 2
  | lead < 0xF0 = Iter (unsafeChr (lead .&. 0x0F `andThen` 1 `andThen` 2)) 3
  | otherwise = Iter (unsafeChr (lead .&. 0x07 `andThen` 1 `andThen` 2 `andThen` 3)) 4
  where
    lead = byte 0
    byte n = fromIntegral (unsafeIndex array (at + n)) :: Int
    infixl 6 `andThen`
    code `andThen` n = unsafeShiftL code 6 .|. byte n .&. 0x3F
{-# NOINLINE decodeWide #-}

-- | The character that ends just before an offset.
decodeBefore :: Array -> Int -> Iter
decodeBefore array end
  | final < 0x80 = Iter (unsafeChr (fromIntegral final)) 1
  | otherwise = decodeAround array (end - 2)
  where
    final = unsafeIndex array (end - 1)
{-# INLINE decodeBefore #-}

decodeAround :: Array -> Int -> Iter
decodeAround array at = if isContinuation (unsafeIndex array at) then decodeAround array (at - 1) else decodeWide array at
{-# NOINLINE decodeAround #-}

-- | Writes a character where there is room for it, and gives the offset after it.
encode :: MArray s -> Int -> Char -> ST s Int
encode array at c
  | c < '\x80' = unsafeWrite array at (fromIntegral (ord c)) >> (return $! at + 1)
  | otherwise = encodeWide array at c
{-# INLINE encode #-}

encodeWide :: MArray s -> Int -> Char -> ST s Int
encodeWide array at c
  | code < 0x800 = follow 1 0 >> lead 0xC0 1
  | code < 0x10000 = follow 1 6 >> follow 2 0 >> lead 0xE0 2
  | otherwise = follow 1 12 >> follow 2 6 >> follow 3 0 >> lead 0xF0 3
  where
    !code = ord (safe c)
    write n byte = unsafeWrite array (at + n) (fromIntegral byte)
    lead mark more = write 0 (mark .|. unsafeShiftR code (6 * more)) >> (return $! at + more + 1)
    follow n by = write n (0x80 .|. unsafeShiftR code by .&. 0x3F)
{-# NOINLINE encodeWide #-}
