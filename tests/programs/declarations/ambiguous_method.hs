-- error: 5 ambiguous
module Main (main) where

class Named a where
  name :: String

main :: IO ()
main = return ()
