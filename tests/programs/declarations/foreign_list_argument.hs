-- error: 4 take
module Main (main) where

foreign import ccall "strlen" size :: String -> Int

main :: IO ()
main = return ()
