-- args: 200000 5
-- The record type and the recurrence are in another module, without pragmas.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

import Semiring

costs :: Semiring Int
costs = Semiring { plus = min, times = (+), embed = id }

residues :: Int -> Semiring Int
residues m = Semiring
  { plus = \a b -> if a + b >= m then a + b - m else a + b
  , times = \a b -> (a * b) `rem` m
  , embed = id
  }

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (climb costs n salt)
  print (climb (residues 1000003) n (salt + 1))
  case climb (dual (residues 1000003)) n (salt + 2) of Dual r r' -> print (r, r')
