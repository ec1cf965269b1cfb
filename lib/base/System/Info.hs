-- | The system that the program runs on, and the compiler that built it.
module System.Info (os, arch, compilerName, compilerVersion, fullCompilerVersion) where

import Data.Version
import GHC.Foreign (peekUtf8)
import GHC.Ptr (Ptr)
import Prelude
import System.IO.Unsafe (unsafePerformIO)

foreign import ccall unsafe "lazuli_architecture" architecture :: IO (Ptr ())

os, arch, compilerName :: String
os = "linux"
arch = unsafePerformIO (architecture >>= peekUtf8)
compilerName = "lazuli"

compilerVersion, fullCompilerVersion :: Version
compilerVersion = makeVersion (take 2 (versionBranch fullCompilerVersion))
fullCompilerVersion = makeVersion [0, 1, 0]
