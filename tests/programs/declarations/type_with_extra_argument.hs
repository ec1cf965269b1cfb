-- error: 4 Maybe
module Main (main) where

answer :: Maybe Int Int
answer = undefined

main :: IO ()
main = return ()
