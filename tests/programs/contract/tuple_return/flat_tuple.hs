-- args: 50000 1000000008
-- The accumulating loop is a function of its own that returns a flat tuple.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

euclid :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> (Int, Int, Int, Int)
euclid !p !q !x !y !x' !y' !steps
  | q == 0 = (p, steps, x, y)
  | otherwise = case p `quotRem` q of
      (k, r) -> euclid q r x' y' (x - k * x') (y - k * y') (steps + 1)

-- For a in 1..n: counts those that share a factor with m, and for the others sums
-- the division steps taken and the coefficients x and y of m * x + a * y = 1.
survey :: Int -> Int -> (Int, Int, Int)
survey !n !m = next 1 0 0 0
  where
    next :: Int -> Int -> Int -> Int -> (Int, Int, Int)
    next !a !shared !work !total
      | a > n = (shared, work, total)
      | otherwise =
          let (g, steps, x, y) = euclid m a 1 0 0 1 0
          in if g == 1
               then next (a + 1) shared (work + steps) (total + 3 * x + y)
               else next (a + 1) (shared + 1) work total

main :: IO ()
main = do
  [n, m] <- map read <$> getArgs
  print (survey n m)
