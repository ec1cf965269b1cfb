-- args: 300000 700 3
-- Baseline: the account is three loop arguments and a refusal is a branch.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (shiftR, (.&.))
import System.Environment (getArgs)

simulate :: Int -> Int -> Int -> (Int, Int)
simulate !n !overdraft !fee = go n 0 0 n
  where
    go :: Int -> Int -> Int -> Int -> (Int, Int)
    go !days !balance !missing !noise
      | days <= 0 = (balance, missing)
      | amount .&. 3 == 0 = go (days - 1) (balance + amount) missing noise'
      | cost > balance + overdraft = go (days - 1) balance (missing + cost - balance - overdraft) noise'
      | otherwise = go (days - 1) (balance - cost) missing noise'
      where
        noise' = noise * 6364136223846793005 + 1442695040888963407
        amount = (noise' `shiftR` 40) .&. 1023
        cost = amount + fee

main :: IO ()
main = do
  [n, allowed, charge] <- map read <$> getArgs
  print (simulate n allowed charge)
