-- The standard streams and files, from a module's own functions on handles.

getLine, getContents :: IO Text
getLine = hGetLine stdin
getContents = hGetContents stdin

putStr, putStrLn :: Text -> IO ()
putStr t = hPutStr stdout t
putStrLn t = hPutStrLn stdout t

interact :: (Text -> Text) -> IO ()
interact respond = getContents >>= putStr . respond

readFile :: FilePath -> IO Text
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile path t = withFile path WriteMode (`hPutStr` t)
appendFile path t = withFile path AppendMode (`hPutStr` t)
