-- Encodings, line ends, positions and failures of handles.
import Control.Exception
import Foreign
import System.Environment
import System.Exit
import System.IO

attempt :: Show a => IO a -> IO ()
attempt action = (action >>= print) `catch` \e -> putStrLn (head (lines (show (e :: SomeException))))

main :: IO ()
main = do
  flip mapM_ [utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, char8] $ \encoding -> do
    let prepare h = hSetEncoding h encoding >> hSetNewlineMode h (NewlineMode CRLF CRLF)
    withFile "f" WriteMode (\h -> prepare h >> hPutStr h "é\n😀")
    withBinaryFile "f" ReadMode hGetContents' >>= print . map fromEnum
    withFile "f" ReadMode (\h -> prepare h >> hGetContents' h) >>= print
  writeFile "f" (replicate 70000 'λ' ++ "\nsecond\nthird")
  h <- openFile "f" ReadWriteMode
  hGetLine h >>= print . length
  mark <- hGetPosn h
  print mark >> hLookAhead h >>= print >> hPutStr h "SE" >> hGetLine h >>= print
  hSetPosn mark >> hGetLine h >>= print >> hSeek h SeekFromEnd (-2) >> hGetLine h >>= print
  hSetFileSize h 4 >> hFileSize h >>= print >> hSeek h AbsoluteSeek 0
  allocaBytes 8 (\p -> hGetBuf h p 8 >>= \n -> peekArray n p) >>= \bytes -> print (bytes :: [Word8])
  attempt (hSetBuffering h (BlockBuffering (Just 0))) >> attempt (hGetBuf h nullPtr (-1)) >> attempt (hShow h)
  attempt (hPutStr h "\xD800") >> attempt (mapM ($ h) [hIsOpen, hIsReadable, hIsWritable, hIsSeekable])
  rest <- hGetContents h
  attempt (hIsEOF h) >> hClose h >> attempt (evaluate (length rest)) >> attempt (hIsReadable h)
  attempt (mkTextEncoding "utf8") >> attempt (setEnv "" "x") >> attempt (exitWith (ExitFailure 0) :: IO ())
  -- The part of a string before an exception is written only in whole blocks.
  attempt (putStr ("lost" ++ error "halfway")) >> attempt (putStr (replicate 2050 'x' ++ error "later"))
  mask (\restore -> sequence [getMaskingState, restore getMaskingState, restore (fail "") `catch` \e -> const getMaskingState (e :: IOException)]) >>= print
  try (uninterruptibleMask_ (throwIO Overflow)) >>= \r -> getMaskingState >>= \s -> print (r :: Either ArithException (), s)
