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

-- A recursive list, and the usual way to memoise a function.
prime :: Int -> Int
prime n = primes !! n
  where primes = 2 : filter (\k -> all (\p -> k `mod` p /= 0) (takeWhile (\p -> p * p <= k) primes)) [3, 5 ..]

fibonacci :: Int -> Integer
fibonacci n = map at [0 ..] !! n
  where at k = if k < 2 then 1 else fibonacci (k - 1) + fibonacci (k - 2)

-- A table and a function that need each other.
paths :: Int -> Int
paths n = count (n `mod` 1000)
  where
    table = listArray (0, 999) [if k < 2 then 1 else (count (k - 1) + count (k - 2)) `mod` 1009 | k <- [0 .. 999]]
    count k = if k < 1000 then table ! k else count (k - 1000)

main :: IO ()
main = do
  let xs = [i * 7919 `mod` 1009 | i <- [1 .. 1000]]
  print (foldl' (\total n -> total + collatzSteps n) 0 [1 .. 20000])
  print (sum (ranks xs), sum (scaled xs))
  print (sum (map prime [1 .. 3000]), fibonacci 200, sum (map paths [1 .. 20000]))
