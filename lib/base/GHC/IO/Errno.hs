-- | Linux's error numbers as 'IOError's.
module GHC.IO.Errno (errnoError, errnoType) where

import GHC.Base
import GHC.Foreign
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.Num ()
import GHC.Ptr

foreign import ccall unsafe "strerror" describe :: Int -> IO (Ptr ())

-- | The error for a number, in an operation, on a handle and a file.
errnoError :: String -> Int -> Maybe Handle -> Maybe FilePath -> IO IOError
errnoError location number handle file = do
  description <- describe number >>= peekUtf8
  return (IOError handle (errnoType number) location description (Just number) file)

errnoType :: Int -> IOErrorType
errnoType (I# number) = case number of

  _ -> OtherError
