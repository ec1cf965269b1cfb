-- args: 300000
-- The consuming loop takes a SPEC argument.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE ExistentialQuantification #-}
module Main (main) where

import Data.Bits (xor, (.&.))
import GHC.Exts (SPEC (..))
import System.Environment (getArgs)

data Step s a = Done | Skip !s | Yield !a !s

data Stream a = forall s. Stream (s -> Step s a) !s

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
append (Stream nextL startL) (Stream nextR startR) = Stream step (Left startL)
  where
    step (Left l) = case nextL l of
      Done -> Skip (Right startR)
      Skip l' -> Skip (Left l')
      Yield x l' -> Yield x (Left l')
    step (Right r) = case nextR r of
      Done -> Done
      Skip r' -> Skip (Right r')
      Yield x r' -> Yield x (Right r')

-- Expands every element into a run, given the first state of the run and its step.
flatten :: (a -> t) -> (t -> Step t b) -> Stream a -> Stream b
flatten open inner (Stream outer start) = Stream step (start, Nothing)
  where
    step (o, Nothing) = case outer o of
      Done -> Done
      Skip o' -> Skip (o', Nothing)
      Yield x o' -> let !i = open x in Skip (o', Just i)
    step (o, Just i) = case inner i of
      Done -> Skip (o, Nothing)
      Skip i' -> Skip (o, Just i')
      Yield y i' -> Yield y (o, Just i')

zipWithS :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
zipWithS f (Stream nextL startL) (Stream nextR startR) = Stream step (startL, startR, Nothing)
  where
    step (l, r, Nothing) = case nextL l of
      Done -> Done
      Skip l' -> Skip (l', r, Nothing)
      Yield x l' -> Skip (l', r, Just x)
    step (l, r, Just x) = case nextR r of
      Done -> Done
      Skip r' -> Skip (l, r', Just x)
      Yield y r' -> Yield (f x y) (l, r', Nothing)

foldS :: (b -> a -> b) -> b -> Stream a -> b
foldS f z (Stream next start) = go SPEC z start
  where
    go !spec !acc !s = case next s of
      Done -> acc
      Skip t -> go spec acc t
      Yield x t -> go spec (f acc x) t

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
