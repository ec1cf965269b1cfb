-- error: 4 Enum
module Main (main) where

data T = A Int | B deriving Enum

main :: IO ()
main = return ()
