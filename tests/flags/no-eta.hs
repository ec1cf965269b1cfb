-- Without eta expansion, each node of the recursion builds a function before it is applied.
module Main (main) where

import System.Environment (getArgs)

{-# NOINLINE stir #-}
stir :: Int -> Int -> Int
stir 0 = \x -> (x * 31 + 7) `rem` 1000003
stir depth = stir (depth - 1) . (+ depth) . stir (depth - 1)

main :: IO ()
main = do
  n <- (+ 18) . length <$> getArgs
  print (stir n 1)
