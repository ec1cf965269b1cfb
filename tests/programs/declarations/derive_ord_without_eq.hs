-- error: 4 Eq
module Main (main) where

data T = T deriving Ord

main :: IO ()
main = return ()
