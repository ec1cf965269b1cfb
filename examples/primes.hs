-- | The first primes, by trial division against the lazy list of primes itself.
module Main (main) where

primes :: [Int]
primes = 2 : filter isPrime [3, 5 ..]

isPrime :: Int -> Bool
isPrime n = all (\p -> n `mod` p /= 0) (takeWhile (\p -> p * p <= n) primes)

main :: IO ()
main = do
  print (take 10 primes)
  putStrLn ("The 10000th prime is " ++ show (primes !! 9999))
