-- max-alloc: 30000000
-- Each of these would allocate gigabytes if it repeated its invariant part.
import Data.Array
import Data.List (foldl', sort)

-- A closed table inside a function.
collatzSteps :: Int -> Int
collatzSteps n = table ! (n `mod` 1000 + 1)
  where
    table = listArray (1, 1000) [length (takeWhile (/= 1) (iterate next k)) | k <- [1 .. 1000]]
    next k = if even k then k `div` 2 else 3 * k + 1 :: Int
{-# NOINLINE collatzSteps #-}

-- A list that depends on the argument, and not on the loop.
ranks :: [Int] -> [Int]
ranks xs = [sort xs !! (i `mod` 10) | i <- [1 .. 20000]]
{-# NOINLINE ranks #-}

-- A number that does so.
scaled :: [Int] -> [Int]
scaled xs = [i `mod` head (reverse (sort xs)) | i <- [1 .. 20000]]
{-# NOINLINE scaled #-}

main :: IO ()
main = do
  let xs = [i * 7919 `mod` 1009 | i <- [1 .. 1000]]
  print (foldl' (\total n -> total + collatzSteps n) 0 [1 .. 20000])
  print (sum (ranks xs), sum (scaled xs))
