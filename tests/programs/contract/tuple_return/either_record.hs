-- args: 50000 1000000008
-- The recursion returns the common factor in Left or a strict record in Right.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

data Solution = Solution !Int !Int !Int

bezout :: Int -> Int -> Either Int Solution
bezout !p 0 = if p == 1 then Right (Solution 0 1 0) else Left p
bezout p q = case p `quotRem` q of
  (!k, !r) -> do
    Solution steps x y <- bezout q r
    Right $! Solution (steps + 1) y (x - k * y)

-- For a in 1..n: counts those that share a factor with m, and for the others sums
-- the division steps taken and the coefficients x and y of m * x + a * y = 1.
survey :: Int -> Int -> (Int, Int, Int)
survey !n !m = next 1 0 0 0
  where
    next :: Int -> Int -> Int -> Int -> (Int, Int, Int)
    next !a !shared !work !total
      | a > n = (shared, work, total)
      | otherwise = case bezout m a of
          Right (Solution steps x y) -> next (a + 1) shared (work + steps) (total + 3 * x + y)
          Left _ -> next (a + 1) (shared + 1) work total

main :: IO ()
main = do
  [n, m] <- map read <$> getArgs
  print (survey n m)
