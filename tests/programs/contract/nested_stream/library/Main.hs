-- args: 300000
-- The combinators are in another module, without pragmas.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

import Stream

-- Pairs 1..n followed by its multiples of three with the runs k * j, for k in 1..n
-- and j from k mod 8 down to 1, and hashes the pairs until either side ends.
weave :: Int -> Int
weave !n = foldS (\h x -> h * 31 + x) 0 (zipWithS xor counts runs)
  where
    counts = range 1 n `append` mapS (* 3) (range 1 n)
    runs = flatten (\k -> Run k (k .&. 7)) countdown (range 1 n)
    countdown (Run k j) = if j > 0 then Yield (k * j) (Run k (j - 1)) else Done

data Run = Run !Int !Int

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (weave n)
