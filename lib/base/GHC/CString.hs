-- | String literals, which are stored as UTF-8 up to a zero byte.
module GHC.CString (unpackCString#, unpackAppendCString#, unpackCStringUtf8#, cstringLength#) where

import GHC.Prim
import GHC.Types

-- | The characters of a literal with one byte for each.
unpackCString# :: Addr# -> [Char]
unpackCString# text = unpackAppendCString# text []
{-# NOINLINE unpackCString# #-}

-- | 'unpackCString#' in front of another string.
unpackAppendCString# :: Addr# -> [Char] -> [Char]
unpackAppendCString# text rest = case indexCharOffAddr# text 0# of
  '\0'# -> rest
  c -> C# c : unpackAppendCString# (plusAddr# text 1#) rest
{-# NOINLINE unpackAppendCString# #-}

-- | The characters of a literal in UTF-8.
unpackCStringUtf8# :: Addr# -> [Char]
unpackCStringUtf8# text = case ord# (indexCharOffAddr# text 0#) of
  0# -> []
  byte
    | isTrue# (byte <# 0x80#) -> decode byte 0# text
    | isTrue# (byte <# 0xE0#) -> decode (byte -# 0xC0#) 1# text
    | isTrue# (byte <# 0xF0#) -> decode (byte -# 0xE0#) 2# text
    | True -> decode (byte -# 0xF0#) 3# text
  where
    decode :: Int# -> Int# -> Addr# -> [Char]
    decode code 0# at = C# (chr# code) : unpackCStringUtf8# (plusAddr# at 1#)
    decode code left at =
      decode (code *# 64# +# ord# (indexCharOffAddr# at 1#) -# 0x80#) (left -# 1#) (plusAddr# at 1#)
{-# NOINLINE unpackCStringUtf8# #-}

-- | The number of bytes before the first zero.
foreign import ccall unsafe "strlen" cstringLength# :: Addr# -> Int#
