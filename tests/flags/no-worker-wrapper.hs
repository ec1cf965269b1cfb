-- Without worker/wrapper, each call of the recursion returns its pair on the heap.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

{-# NOINLINE census #-}
census :: Int -> (Int, Int)
census 0 = (1, 0)
census 1 = (1, 0)
census n = case census (n - 1) of
  (!leaves, !forks) -> case census (n - 2) of
    (!leaves', !forks') -> (leaves + leaves', forks + forks' + 1)

main :: IO ()
main = do
  n <- (+ 26) . length <$> getArgs
  print (census n)
