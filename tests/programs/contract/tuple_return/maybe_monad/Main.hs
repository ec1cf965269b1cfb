-- args: 50000 1000000008
-- The recursion is written in the Maybe monad, in another module.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

import Bezout (bezout)

-- For a in 1..n: counts those that share a factor with m, and for the others sums
-- the division steps taken and the coefficients x and y of m * x + a * y = 1.
survey :: Int -> Int -> (Int, Int, Int)
survey !n !m = next 1 0 0 0
  where
    next :: Int -> Int -> Int -> Int -> (Int, Int, Int)
    next !a !shared !work !total
      | a > n = (shared, work, total)
      | otherwise = case bezout m a of
          Just (steps, (x, y)) -> next (a + 1) shared (work + steps) (total + 3 * x + y)
          Nothing -> next (a + 1) (shared + 1) work total

main :: IO ()
main = do
  [n, m] <- map read <$> getArgs
  print (survey n m)
