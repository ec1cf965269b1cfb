{-# LANGUAGE CPP #-}
-- | Strict text to and from handles and files, as UTF-8 whatever the handle's encoding.
module Data.Text.IO.Utf8
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Monad ((<$!>))
import qualified Data.ByteString.IO as B
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Data.Text.Internal.Type (Text)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), openFile, stdin, stdout, withFile)

hGetContents, hGetLine :: Handle -> IO Text
hGetContents handle = decodeUtf8 <$!> B.hGetContents handle
hGetLine handle = decodeUtf8 <$!> B.hGetLine handle

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle = B.hPut handle . encodeUtf8
hPutStrLn handle = B.hPutStrLn handle . encodeUtf8

#include "Files.inc"
