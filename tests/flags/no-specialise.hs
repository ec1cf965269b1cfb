-- Without specialisation, the loop calls its arithmetic through a dictionary, on boxed numbers.
module Main (main) where

import System.Environment (getArgs)

{-# NOINLINE harmonic #-}
harmonic :: (Ord a, Fractional a) => a -> a -> a
harmonic total k
  | total > 1000 || k < 1 = total
  | otherwise = harmonic (total + 1 / k) (k - 1)

main :: IO ()
main = do
  n <- (+ 300000) . length <$> getArgs
  print (truncate (1000 * harmonic 0 (fromIntegral n :: Double)) :: Int)
