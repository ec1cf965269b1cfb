-- The loop's state has two constructors. Without SpecConstr, each step allocates one.
module Main (main) where

import System.Environment (getArgs)

data Phase = Rising !Int !Int | Falling !Int !Int

{-# NOINLINE bounce #-}
bounce :: Int -> Phase -> Int
bounce steps phase = case phase of
  Rising height total
    | steps == 0 -> total
    | height == 9 -> bounce (steps - 1) (Falling height total)
    | otherwise -> bounce (steps - 1) (Rising (height + 1) (total + height))
  Falling height total
    | steps == 0 -> total
    | height == 0 -> bounce (steps - 1) (Rising height total)
    | otherwise -> bounce (steps - 1) (Falling (height - 1) (total + 2 * height))

main :: IO ()
main = do
  n <- (+ 300000) . length <$> getArgs
  print (bounce n (Rising 0 0))
