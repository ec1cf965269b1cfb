-- | The text encodings of handles. The locale's is always taken to be UTF-8.
module GHC.IO.Encoding
  ( TextEncoding (..), latin1, char8, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  , localeEncoding, getLocaleEncoding, getFileSystemEncoding, getForeignEncoding, setLocaleEncoding
  , setFileSystemEncoding, setForeignEncoding, mkTextEncoding, encodings
  ) where

import GHC.Base
import GHC.IO.Exception
import GHC.List
import GHC.Num
import GHC.Show
import GHC.Unicode

-- | An encoding, with the number that the runtime gives it.
data TextEncoding = TextEncoding {textEncodingName :: String, encodingNumber :: Int}

instance Show TextEncoding where
  showsPrec _ encoding = showString (textEncodingName encoding)

latin1, char8, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be :: TextEncoding
utf8 = TextEncoding "UTF-8" 0
latin1 = TextEncoding "ISO-8859-1" 1
char8 = TextEncoding "ISO-8859-1" 2
utf16be = TextEncoding "UTF-16BE" 3
utf16le = TextEncoding "UTF16-LE" 4
utf32be = TextEncoding "UTF-32BE" 5
utf32le = TextEncoding "UTF-32LE" 6
utf8_bom = marked "UTF-8BOM" utf8
utf16 = marked "UTF-16" utf16be
utf32 = marked "UTF-32" utf32be

-- | An encoding that starts with a byte-order mark.
marked :: String -> TextEncoding -> TextEncoding
marked name encoding = TextEncoding name (8 + encodingNumber encoding)

encodings :: [TextEncoding]
encodings = [utf8, latin1, char8, utf16be, utf16le, utf32be, utf32le, utf8_bom, utf16, utf32]

localeEncoding :: TextEncoding
localeEncoding = utf8

getLocaleEncoding, getFileSystemEncoding, getForeignEncoding :: IO TextEncoding
getLocaleEncoding = return utf8
getFileSystemEncoding = return utf8
getForeignEncoding = return utf8

-- | Accepts only UTF-8. Set another encoding on each handle.
setLocaleEncoding, setFileSystemEncoding, setForeignEncoding :: TextEncoding -> IO ()
setLocaleEncoding = onlyUtf8 "setLocaleEncoding"
setFileSystemEncoding = onlyUtf8 "setFileSystemEncoding"
setForeignEncoding = onlyUtf8 "setForeignEncoding"

onlyUtf8 :: String -> TextEncoding -> IO ()
onlyUtf8 location encoding
  | encodingNumber encoding == encodingNumber utf8 = return ()
  | otherwise = ioError (IOError Nothing UnsupportedOperation location description Nothing Nothing)
  where
    description = "the default encoding is always UTF-8; use hSetEncoding for " ++ show encoding

-- | One of the encodings above, by its name in any case and with or without hyphens.
mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding name = case lookup (plain name) known of
  Just encoding -> return encoding
  Nothing -> ioError (IOError Nothing NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ name) Nothing Nothing)
  where
    known = ("LATIN1", latin1) : map (\encoding -> (plain (textEncodingName encoding), encoding)) encodings
    plain = map toUpper . filter (/= '-')
