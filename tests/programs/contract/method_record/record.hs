-- args: 200000 5
-- The class becomes a record of functions, and the instance with a context a function on records.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE RecordWildCards #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

weight :: Int -> Int -> Int
weight salt i = ((i * i) `xor` salt) .&. 255

-- A value together with its derivative.
data Dual a = Dual !a !a

data Semiring a = Semiring
  { plus :: a -> a -> a
  , times :: a -> a -> a
  , embed :: Int -> a
  }

dual :: Semiring a -> Semiring (Dual a)
dual r = Semiring
  { plus = \(Dual a a') (Dual b b') -> Dual (plus r a b) (plus r a' b')
  , times = \(Dual a a') (Dual b b') -> Dual (times r a b) (plus r (times r a b') (times r a' b))
  , embed = \w -> Dual (embed r w) (embed r 1)
  }

-- The weight of all ways up a staircase, by steps of one and of two.
climb :: Semiring a -> Int -> Int -> a
climb Semiring {..} !n !salt = go 1 (embed 1) (embed 1)
  where
    go !i !older !newer
      | i > n = newer
      | otherwise =
          let !w = weight salt i
          in go (i + 1) newer (plus (times newer (embed w)) (times older (embed (256 - w))))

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
