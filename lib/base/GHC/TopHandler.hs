-- | What runs around @main@, and the exceptions that the runtime throws.
module GHC.TopHandler
  ( runMainIO, topHandler, flushStdHandles
  , stackOverflowException, heapOverflowException, userInterruptException, nonTerminationException
  , allocationLimitException
  ) where

import Control.Exception.Base
import GHC.Base
import GHC.Environment
import GHC.IO.Exception
import GHC.IO.Handle.FD
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Text
import GHC.Num
import GHC.Show

-- | Ends the process with this status, or by the signal whose number is its negation.
foreign import ccall unsafe "lazuli_exit" exit :: Int -> IO ()

-- | Writes out what every handle has buffered.
foreign import ccall unsafe "lazuli_flush_all" flushStdHandles :: IO ()

-- | Runs a program. An exception that escapes it ends the process.
runMainIO :: IO a -> IO ()
runMainIO main = (main >> return ()) `catch` topHandler

-- | Reports an exception, and ends the process with the status that it calls for.
topHandler :: SomeException -> IO ()
topHandler some = (flushStdHandles >> conclude some) `catch` topHandler
{-# NOINLINE topHandler #-}

conclude :: SomeException -> IO ()
conclude some
  | Just code <- fromException some = case code of
      ExitSuccess -> exit 0
      ExitFailure status
        | status >= -127 && status <= 255 -> exit status
        | otherwise -> exit 255
  | otherwise = case (fromException some, fromException some) of
      (Just StackOverflow, _) -> report "stack overflow\nUse `+RTS -Ksize -RTS' to raise the limit." >> exit 2
      (Just HeapOverflow, _) -> report "Heap exhausted;\nUse `+RTS -M<size> -RTS' to raise the limit." >> exit 251
      (Just UserInterrupt, _) -> exit (negate interrupt)
      -- The reader of the output has seen enough, as in @program | head@.
      (_, Just (IOError (Just handle) ResourceVanished _ _ _ _)) | handle == stdout -> exit 0
      _ -> report (show some) >> exit 1
  where
    interrupt = 2 :: Int

-- | Writes a line to standard error, after the program's name, unless that is closed or broken.
report :: String -> IO ()
report message = do
  line <- commandLine
  write (case line of { path : _ -> baseName path ++ ": " ++ message; [] -> message }) `catch` ignore
  where
    write :: String -> IO ()
    write text = setProperty "" Buffering stderr 2 >> hPutStrLn stderr text
    ignore :: IOException -> IO ()
    ignore e = if ioe_handle e == Just stderr then return () else throwIO e

stackOverflowException, heapOverflowException, userInterruptException, nonTerminationException :: SomeException
stackOverflowException = stackOverflow
heapOverflowException = heapOverflow
userInterruptException = toException UserInterrupt
nonTerminationException = toException NonTermination

allocationLimitException :: SomeException
allocationLimitException = toException AllocationLimitExceeded
