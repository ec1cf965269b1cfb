{-# LANGUAGE CPP #-}
-- | Lazy text to and from handles and files, in the handle's encoding.
module Data.Text.Lazy.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (onException)
import Data.Text.Internal.Handles
import Data.Text.Internal.Lazy
import qualified Data.Text.Internal.Type as S
import GHC.IO.Handle.Internals (checked, streamSemiClose)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout, withFile)
import System.IO.Unsafe (unsafeInterleaveIO)

-- | The rest of the input, read as it is demanded. The handle is semi-closed, and closes at the end.
hGetContents :: Handle -> IO Text
hGetContents handle = checked "hGetContents" handle streamSemiClose >> remainder
  where
    remainder = unsafeInterleaveIO $ do
      piece <- readChunk "hGetContents" SemiClosed handle `onException` hClose handle
      if S.null piece then Empty <$ hClose handle else Chunk piece <$> remainder

hGetLine :: Handle -> IO Text
hGetLine handle = fromChunks <$> readLine handle

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle = foldrChunks ((>>) . writeChunk False handle) (return ())
hPutStrLn handle t = hPutStr handle t >> writeChunk True handle S.empty

#include "Files.inc"
