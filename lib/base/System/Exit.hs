-- | Ending the program.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import GHC.Base
import GHC.IO
import GHC.IO.Exception
import System.IO

-- | Throws the code, which ends the program unless it is caught.
exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError Nothing InvalidArgument "exitWith" "ExitFailure 0" Nothing Nothing)
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = exitWith (ExitFailure 1)
exitSuccess = exitWith ExitSuccess

-- | Writes a line to standard error, and fails.
die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
