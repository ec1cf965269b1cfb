-- found-by: explain
-- says: let !x
-- fix: (n + 1, mix h x) ==> let !h' = mix h x in (n + 1, h')
import Data.List (foldl')

summary :: [Int] -> (Int, Int)
summary = foldl' step (0, 0)
  where
    step (!n, h) x = (n + 1, mix h x) -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (summary [1 .. read limit])
