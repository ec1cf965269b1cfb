-- | The standard handles, and opening files.
module GHC.IO.Handle.FD (stdin, stdout, stderr, openFile, openHandle) where

import GHC.Base
import GHC.Foreign
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.IO.IOMode
import GHC.List
import GHC.Num ()
import GHC.Ptr

stdin, stdout, stderr :: Handle
stdin = Handle "<stdin>" (streamStandard 0)
stdout = Handle "<stdout>" (streamStandard 1)
stderr = Handle "<stderr>" (streamStandard 2)

-- | Opens a file for UTF-8 text. A file has one writer or any number of readers.
openFile :: FilePath -> IOMode -> IO Handle
openFile = openHandle "openFile" 0

-- | Opens a file for the named operation. Unless the permissions are 0, the file must be new, and
-- gets them.
openHandle :: String -> Int -> FilePath -> IOMode -> IO Handle
openHandle location permissions path mode
  | '\0' `elem` path =
      ioError (IOError Nothing InvalidArgument location "the path contains a NUL character" Nothing (Just path))
  | otherwise = do
      status <- withUtf8 path (\text -> streamOpen text (I# (dataToTag# mode)) permissions)
      if status < 0
        then failure location Nothing path status >>= ioError
        else return (Handle path (plusPtr nullPtr status))
