-- | The command line.
module GHC.Environment (commandLine, baseName, getFullArgs) where

import GHC.Base
import GHC.Foreign
import GHC.List
import GHC.Num
import GHC.Ptr

foreign import ccall unsafe "lazuli_argument" argument :: Int -> IO (Ptr ())

-- | The program's path and then its arguments, without the runtime's flags.
commandLine :: IO [String]
commandLine = from 0
  where
    from :: Int -> IO [String]
    from index = argument index >>= \text ->
      if text == nullPtr then return [] else liftA2 (:) (peekUtf8 text) (from (index + 1))

-- | What follows the last slash of a path.
baseName :: String -> String
baseName path = go path path
  where
    go :: String -> String -> String
    go name [] = name
    go name (c : rest) = if c == '/' then go rest rest else go name rest

getFullArgs :: IO [String]
getFullArgs = fmap (drop 1) commandLine
