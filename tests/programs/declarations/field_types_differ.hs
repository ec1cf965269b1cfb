-- error: 4 size
module Main (main) where

data Shape = Square { size :: Int } | Circle { size :: Double }

main :: IO ()
main = return ()
