-- | Environment variables, of which one may be set and yet empty.
module System.Environment.Blank
  ( getEnv, getEnvDefault, setEnv, unsetEnv, getEnvironment, getArgs, getProgName,
    getExecutablePath, withArgs, withProgName
  ) where

import Data.Maybe (fromMaybe)
import Foreign.C
import Foreign.Marshal.Utils (fromBool)
import GHC.IO.Exception
import Prelude
import System.Environment hiding (getEnv, setEnv)

foreign import ccall unsafe "setenv" setVariable :: CString -> CString -> CInt -> IO CInt

getEnv :: String -> IO (Maybe String)
getEnv = lookupEnv

-- | The value of a variable, or a default if it is not set.
getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> getEnv name

-- | Sets a variable. The flag says whether to replace a value that it already has.
setEnv :: String -> String -> Bool -> IO ()
setEnv name value replace
  | null name || '=' `elem` name = ioError (IOError Nothing InvalidArgument "setEnv" "" Nothing Nothing)
  | otherwise = withCString name $ \key -> withCString value $ \text ->
      throwErrnoIfMinus1_ "setenv" (setVariable key text (fromBool replace))
