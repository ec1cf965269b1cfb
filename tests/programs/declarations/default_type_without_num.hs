-- error: 4 Num
module Main (main) where

default (Bool)

main :: IO ()
main = return ()
