-- args: 200000 5
-- One recurrence over a semiring class, with newtypes and an instance that has a context.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

weight :: Int -> Int -> Int
weight salt i = ((i * i) `xor` salt) .&. 255

-- A value together with its derivative.
data Dual a = Dual !a !a

class Semiring a where
  plus, times :: a -> a -> a
  embed :: Int -> a

instance Semiring a => Semiring (Dual a) where
  plus (Dual a a') (Dual b b') = Dual (plus a b) (plus a' b')
  times (Dual a a') (Dual b b') = Dual (times a b) (plus (times a b') (times a' b))
  embed w = Dual (embed w) (embed 1)

-- The weight of all ways up a staircase, by steps of one and of two.
climb :: Semiring a => Int -> Int -> a
climb !n !salt = go 1 (embed 1) (embed 1)
  where
    go !i !older !newer
      | i > n = newer
      | otherwise =
          let !w = weight salt i
          in go (i + 1) newer (plus (times newer (embed w)) (times older (embed (256 - w))))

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
