-- args: 300000
-- The combinators keep their states in strict data types of their own.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE ExistentialQuantification #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import System.Environment (getArgs)

data Step s a = Done | Skip !s | Yield !a !s

data Stream a = forall s. Stream (s -> Step s a) !s

data Side l r = First !l | Second !r

data Nest o i = Between !o | Within !o !i

data Zip l r a = NeedLeft !l !r | NeedRight !l !r !a

range :: Int -> Int -> Stream Int
range !low !high = Stream next low
  where
    next i = if i > high then Done else Yield i (i + 1)

mapS :: (a -> b) -> Stream a -> Stream b
mapS f (Stream next start) = Stream step start
  where
    step s = case next s of
      Done -> Done
      Skip t -> Skip t
      Yield x t -> Yield (f x) t

append :: Stream a -> Stream a -> Stream a
append (Stream nextL startL) (Stream nextR startR) = Stream step (First startL)
  where
    step (First l) = case nextL l of
      Done -> Skip (Second startR)
      Skip l' -> Skip (First l')
      Yield x l' -> Yield x (First l')
    step (Second r) = case nextR r of
      Done -> Done
      Skip r' -> Skip (Second r')
      Yield x r' -> Yield x (Second r')

-- Expands every element into a run, given the first state of the run and its step.
flatten :: (a -> t) -> (t -> Step t b) -> Stream a -> Stream b
flatten open inner (Stream outer start) = Stream step (Between start)
  where
    step (Between o) = case outer o of
      Done -> Done
      Skip o' -> Skip (Between o')
      Yield x o' -> Skip (Within o' (open x))
    step (Within o i) = case inner i of
      Done -> Skip (Between o)
      Skip i' -> Skip (Within o i')
      Yield y i' -> Yield y (Within o i')

zipWithS :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
zipWithS f (Stream nextL startL) (Stream nextR startR) = Stream step (NeedLeft startL startR)
  where
    step (NeedLeft l r) = case nextL l of
      Done -> Done
      Skip l' -> Skip (NeedLeft l' r)
      Yield x l' -> Skip (NeedRight l' r x)
    step (NeedRight l r x) = case nextR r of
      Done -> Done
      Skip r' -> Skip (NeedRight l r' x)
      Yield y r' -> Yield (f x y) (NeedLeft l r')

foldS :: (b -> a -> b) -> b -> Stream a -> b
foldS f z (Stream next start) = go z start
  where
    go !acc !s = case next s of
      Done -> acc
      Skip t -> go acc t
      Yield x t -> go (f acc x) t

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
