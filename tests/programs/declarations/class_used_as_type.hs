-- error: 4 constraint
module Main (main) where

answer :: Eq Int
answer = undefined

main :: IO ()
main = return ()
