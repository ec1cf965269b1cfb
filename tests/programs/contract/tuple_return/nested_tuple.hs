-- args: 50000 1000000008
-- The coefficients are computed on the way out of the recursion, in a nested tuple.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

euclid :: Int -> Int -> ((Int, Int), (Int, Int))
euclid !p 0 = ((p, 0), (1, 0))
euclid p q = case p `quotRem` q of
  (!k, !r) -> case euclid q r of
    ((!g, !steps), (!x, !y)) ->
      let !steps' = steps + 1
          !y' = x - k * y
      in ((g, steps'), (y, y'))

-- For a in 1..n: counts those that share a factor with m, and for the others sums
-- the division steps taken and the coefficients x and y of m * x + a * y = 1.
survey :: Int -> Int -> (Int, Int, Int)
survey !n !m = next 1 0 0 0
  where
    next :: Int -> Int -> Int -> Int -> (Int, Int, Int)
    next !a !shared !work !total
      | a > n = (shared, work, total)
      | otherwise = case euclid m a of
          ((1, steps), (x, y)) -> next (a + 1) shared (work + steps) (total + 3 * x + y)
          _ -> next (a + 1) (shared + 1) work total

main :: IO ()
main = do
  [n, m] <- map read <$> getArgs
  print (survey n m)
