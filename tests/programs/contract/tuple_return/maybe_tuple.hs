-- args: 50000 1000000008
-- The recursion returns Nothing for a common factor, and otherwise a nested tuple in Just.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

bezout :: Int -> Int -> Maybe (Int, (Int, Int))
bezout !p 0 = if p == 1 then Just (0, (1, 0)) else Nothing
bezout p q = case p `quotRem` q of
  (!k, !r) -> case bezout q r of
    Nothing -> Nothing
    Just (!steps, (!x, !y)) ->
      let !steps' = steps + 1
          !y' = x - k * y
      in Just (steps', (y, y'))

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
