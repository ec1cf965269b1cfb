-- Without inlining, the stages of the pipeline are not fused and each builds its list.
module Main (main) where

import System.Environment (getArgs)

main :: IO ()
main = do
  n <- (+ 300000) . length <$> getArgs
  print (sum (map (* 3) (filter even (map (+ 1) [1 .. n]))))
