-- args: 200000 5
-- The class and the recurrence are in another module, without pragmas.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

import Semiring

newtype Cost = Cost Int

instance Semiring Cost where
  plus (Cost a) (Cost b) = Cost (min a b)
  times (Cost a) (Cost b) = Cost (a + b)
  embed = Cost

newtype Residue = Residue Int

instance Semiring Residue where
  plus (Residue a) (Residue b) = Residue (if a + b >= 1000003 then a + b - 1000003 else a + b)
  times (Residue a) (Residue b) = Residue ((a * b) `rem` 1000003)
  embed = Residue

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  case climb n salt of Cost c -> print c
  case climb n (salt + 1) of Residue r -> print r
  case climb n (salt + 2) of Dual (Residue r) (Residue r') -> print (r, r')
