-- | The program's name, arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, getExecutablePath, getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment
  , withArgs, withProgName
  ) where

import GHC.Base
import GHC.Environment
import GHC.Foreign
import GHC.IO
import GHC.IO.Errno
import GHC.IO.Exception
import GHC.IORef
import GHC.List
import GHC.Num
import GHC.Ptr

foreign import ccall unsafe "getenv" getVariable :: Ptr () -> IO (Ptr ())
foreign import ccall unsafe "setenv" setVariable :: Ptr () -> Ptr () -> Int -> IO Int
foreign import ccall unsafe "unsetenv" unsetVariable :: Ptr () -> IO Int
foreign import ccall unsafe "realpath" resolve :: Ptr () -> Ptr () -> IO (Ptr ())
foreign import ccall unsafe "free" free :: Ptr () -> IO ()
foreign import ccall unsafe "lazuli_environment" environment :: IO (Ptr (Ptr ()))
foreign import ccall unsafe "lazuli_errno" errno :: IO Int

-- | The command line that 'withArgs' or 'withProgName' has put in place of the real one.
substitute :: IORef (Maybe [String])
substitute = unsafePerformIO (newIORef Nothing)
{-# NOINLINE substitute #-}

currentLine :: IO [String]
currentLine = readIORef substitute >>= \line -> case line of
  Just given -> return given
  Nothing -> commandLine

getArgs :: IO [String]
getArgs = fmap (drop 1) currentLine

-- | The name that the program was started by, without its folder.
getProgName :: IO String
getProgName = fmap (baseName . concat . take 1) currentLine

withLine :: [String] -> IO a -> IO a
withLine line action =
  bracket (readIORef substitute) (writeIORef substitute) (\_ -> writeIORef substitute (Just line) >> action)

withArgs :: [String] -> IO a -> IO a
withArgs arguments action = getProgName >>= \name -> withLine (name : arguments) action

withProgName :: String -> IO a -> IO a
withProgName name action = getArgs >>= \arguments -> withLine (name : arguments) action

getExecutablePath :: IO FilePath
getExecutablePath = do
  path <- withUtf8 "/proc/self/exe" (\link -> resolve link nullPtr)
  if path == nullPtr then failWithErrno "getExecutablePath" else peekUtf8 path <* free path

failWithErrno :: String -> IO a
failWithErrno location = errno >>= \number -> errnoError location number Nothing Nothing >>= ioError

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = withUtf8 name getVariable >>= \value ->
  if value == nullPtr then return Nothing else fmap Just (peekUtf8 value)

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= \found -> case found of
  Just value -> return value
  Nothing -> ioError (IOError Nothing NoSuchThing "getEnv" "no environment variable" Nothing (Just name))

-- | Sets a variable. The empty value removes it.
setEnv :: String -> String -> IO ()
setEnv name value
  | null name || '=' `elem` name = ioError (IOError Nothing InvalidArgument "setEnv" "" Nothing Nothing)
  | null value = unsetEnv name
  | otherwise = withUtf8 name (\key -> withUtf8 value (\text -> setVariable key text 1)) >>= check "setEnv"

unsetEnv :: String -> IO ()
unsetEnv name = withUtf8 name unsetVariable >>= check "unsetEnv"

-- | Fails unless the C @int@ in the low half of a word is zero.
check :: String -> Int -> IO ()
check location (I# result) = when (isTrue# (narrow32Int# result /=# 0#)) (failWithErrno location)

getEnvironment :: IO [(String, String)]
getEnvironment = environment >>= \table -> if table == nullPtr then return [] else from table
  where
    from :: Ptr (Ptr ()) -> IO [(String, String)]
    from slot@(Ptr address) = do
      entry <- IO (\s0 -> case readAddrOffAddr# address 0# s0 of (# s1, text #) -> (# s1, Ptr text #))
      if entry == nullPtr then return [] else liftA2 (:) (fmap split (peekUtf8 entry)) (from (plusPtr slot 8))

    split :: String -> (String, String)
    split entry = case break (== '=') entry of (name, rest) -> (name, drop 1 rest)
