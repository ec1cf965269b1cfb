{-# LANGUAGE CPP #-}
-- | Strict text to and from handles and files, in the handle's encoding.
module Data.Text.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetChunk, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (finally)
import Data.Text.Internal.Handles
import Data.Text.Internal.Type
import Prelude hiding (appendFile, concat, getContents, getLine, interact, null, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout, withFile)

-- | The rest of the input. The handle is closed.
hGetContents :: Handle -> IO Text
hGetContents handle = go [] `finally` hClose handle
  where
    go earlier = readChunk "hGetContents" Ready handle >>= \piece ->
      if null piece then return $! concat (reverse earlier) else go (piece : earlier)

-- | The input that is ready. It is empty only at the end.
hGetChunk :: Handle -> IO Text
hGetChunk = readChunk "hGetChunk" Ready

hGetLine :: Handle -> IO Text
hGetLine handle = readLine handle >>= \pieces -> return $! concat pieces

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle t = writeChunk False handle t
hPutStrLn handle t = writeChunk True handle t

#include "Files.inc"
