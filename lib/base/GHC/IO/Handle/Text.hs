-- | Reading and writing text and bytes on handles.
module GHC.IO.Handle.Text
  ( hPutChar, hPutStr, hPutStrLn, hGetChar, hGetLine, hGetContents, hGetContents'
  , hPutBuf, hPutBufNonBlocking, hGetBuf, hGetBufSome, hGetBufNonBlocking, hGetBufLine
  , hWaitForInput
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.List
import GHC.Num
import GHC.Ptr
import GHC.Show

-- | Room for the characters on their way between a list and the runtime.
data Chars = Chars (MutableByteArray# RealWorld) | InUse

data Spare = Spare (MutVar# RealWorld Chars)

-- | Writing a string may run code that itself does I/O, so a buffer is taken out while in use.
spare :: Spare
spare = unsafePerformIO (IO (\s0 -> case newMutVar# InUse s0 of (# s1, var #) -> (# s1, Spare var #)))
{-# NOINLINE spare #-}

-- | The characters in one block of output, and so the most that are lost when a string being
-- written throws. GHC's number, so that the same text appears.
capacity :: Int
capacity = 2047

takeChars :: State# RealWorld -> (# State# RealWorld, MutableByteArray# RealWorld #)
takeChars s0 = case spare of
  Spare var -> case readMutVar# var s0 of
    (# s1, Chars buffer #) -> case writeMutVar# var InUse s1 of s2 -> (# s2, buffer #)
    (# s1, InUse #) -> case 4 * capacity of I# size -> newByteArray# size s1
{-# NOINLINE takeChars #-}

withChars :: (MutableByteArray# RealWorld -> IO a) -> IO a
withChars use = IO (\s0 -> case takeChars s0 of
  (# s1, buffer #) -> case unIO (use buffer) s1 of
    (# s2, result #) -> case spare of
      Spare var -> case writeMutVar# var (Chars buffer) s2 of s3 -> (# s3, result #))
{-# INLINE withChars #-}

writeChar :: MutableByteArray# RealWorld -> Int -> Char -> IO ()
writeChar buffer (I# at) (C# c) = IO (\s0 -> case writeWideCharArray# buffer at c s0 of s1 -> (# s1, () #))

readChar :: MutableByteArray# RealWorld -> Int -> IO Char
readChar buffer (I# at) = IO (\s0 -> case readWideCharArray# buffer at s0 of (# s1, c #) -> (# s1, C# c #))

-- | Puts the first characters of a buffer in front of a string.
unpack :: MutableByteArray# RealWorld -> Int -> String -> IO String
unpack buffer count rest
  | count == 0 = return rest
  | otherwise = readChar buffer (count - 1) >>= \ !c -> unpack buffer (count - 1) (c : rest)

commit :: String -> Handle -> MutableByteArray# RealWorld -> Int -> IO ()
commit location handle@(Handle _ stream) buffer count = do
  status <- streamWriteChars stream buffer count
  if status < 0 then failWith location handle status else return ()
{-# NOINLINE commit #-}

hPutChar :: Handle -> Char -> IO ()
hPutChar handle !c = withChars (\buffer -> writeChar buffer 0 c >> commit "hPutChar" handle buffer 1)

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr handle text = putText handle False text
hPutStrLn handle text = putText handle True text

putText :: Handle -> Bool -> String -> IO ()
putText handle@(Handle _ stream) newline text = do
  buffering <- streamBeginWrite stream
  if buffering < 0 then failWith "hPutStr" handle buffering else withChars (\buffer ->
    let limit = if buffering == 0 then 1 else capacity
        send = commit "commitBuffer" handle buffer
        go :: Int -> String -> IO ()
        go !count []
          | newline = writeChar buffer count '\n' >> send (count + 1)
          | otherwise = send count
        go count (c : rest) = do
          writeChar buffer count c
          if count + 1 == limit || c == '\n' && buffering == 1
            then send (count + 1) >> go 0 rest
            else go (count + 1) rest
    in go 0 text)
{-# NOINLINE putText #-}

hGetChar :: Handle -> IO Char
hGetChar handle = withChars (\buffer -> do
  _ <- checked "hGetChar" handle (\stream -> streamReadChars stream buffer 1 0)
  readChar buffer 0)

-- | The next line, without its end. The last line of a file need not have one.
hGetLine :: Handle -> IO String
hGetLine handle = withChars (\buffer -> go buffer [])
  where
    go :: MutableByteArray# RealWorld -> [String] -> IO String
    go buffer earlier = do
      count <- attempt handle (\stream -> streamReadChars stream buffer capacity 1)
      if count < 0
        then if isEndOfFile count && not (null earlier) then finish earlier [] else failWith "hGetLine" handle count
        else readChar buffer (count - 1) >>= \final ->
          if final == '\n'
            then unpack buffer (count - 1) [] >>= finish earlier
            else unpack buffer count [] >>= \piece -> go buffer (piece : earlier)

    finish :: [String] -> String -> IO String
    finish [] line = return line
    finish (piece : earlier) line = finish earlier (piece ++ line)

-- | The rest of the input, read as it is demanded. The handle is semi-closed, and closes at the end.
hGetContents :: Handle -> IO String
hGetContents handle@(Handle name stream) = checked "hGetContents" handle streamSemiClose >> remainder
  where
    remainder :: IO String
    remainder = unsafeInterleaveIO (withChars (\buffer -> do
      count <- attempt handle (\_ -> streamReadChars stream buffer capacity 2)
      if count > 0 then remainder >>= unpack buffer count else end count))

    end :: Status -> IO String
    end status = do
      mode <- getProperty "hGetContents" Mode handle
      _ <- streamClose stream
      if isEndOfFile status then return []
      else if mode == closed
        then ioError (IOError (Just handle) IllegalOperation "hGetContents" "delayed read on closed handle" Nothing (Just name))
        else failWith "hGetContents" handle status

    closed = 5 :: Int

-- | The rest of the input, read at once. The handle is closed.
hGetContents' :: Handle -> IO String
hGetContents' handle = do
  text <- hGetContents handle
  _ <- evaluate (length text)
  return text

-- | Whether input arrives within so many milliseconds; a negative time has no limit.
hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput handle time = fmap (== 1) (checked "hWaitForInput" handle (\stream -> streamWait stream time))

-- | Transfers bytes, unless there are none to transfer.
transfer :: String -> Handle -> Int -> IO Int -> IO Int
transfer location handle count action
  | count > 0 = action
  | count == 0 = return 0
  | otherwise =
      ioError (IOError (Just handle) InvalidArgument location ("illegal buffer size " ++ showsPrec 9 count "") Nothing Nothing)
{-# INLINE transfer #-}

hPutBuf :: Handle -> Ptr a -> Int -> IO ()
hPutBuf handle bytes count = do
  _ <- transfer "hPutBuf" handle count (checked "hPutBuf" handle (\stream -> streamWriteBytes stream bytes count))
  return ()

-- | Writes every byte, waiting if it must, and gives their count.
hPutBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hPutBufNonBlocking handle bytes count = hPutBuf handle bytes count >> return count

readBytes :: String -> Int -> Handle -> Ptr a -> Int -> IO Int
readBytes location oneLine handle bytes count =
  transfer location handle count (checked location handle (\stream -> streamReadBytes stream bytes count oneLine))

-- | Reads until it has the count or the input ends, and gives the count that it has.
hGetBuf :: Handle -> Ptr a -> Int -> IO Int
hGetBuf handle bytes count = go 0
  where
    go :: Int -> IO Int
    go done = do
      more <- readBytes "hGetBuf" 0 handle (plusPtr bytes done) (count - done)
      if more == 0 then return done else go (done + more)

-- | Waits for one byte, and reads those that are ready.
hGetBufSome :: Handle -> Ptr a -> Int -> IO Int
hGetBufSome = readBytes "hGetBufSome" 0

-- | Like 'hGetBufSome', but reads nothing past a line feed.
hGetBufLine :: Handle -> Ptr a -> Int -> IO Int
hGetBufLine = readBytes "hGetLine" 1

-- | Reads the bytes that are ready, if any.
hGetBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hGetBufNonBlocking handle bytes count = do
  ready <- attempt handle (\stream -> streamWait stream 0)
  if ready == 0 then return 0 else readBytes "hGetBufNonBlocking" 0 handle bytes count
