-- max-alloc: 80000
-- A range with a name and two comprehensions over it is counted twice, and never built.
import System.Environment

totals :: Int -> Int
totals limit = sum [x * x | x <- range, odd x] - sum [x | x <- range, even x]
  where
    range = [1 .. limit]
{-# NOINLINE totals #-}

main :: IO ()
main = getArgs >>= print . totals . (+ 300000) . length
