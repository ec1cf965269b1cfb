-- args: 200000 2000
-- Baseline: an open-addressing table from Int to Int in ST, with the addition built in.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Monad (when)
import Control.Monad.ST (ST, stToIO)
import Data.Bits (shiftR, (.&.))
import Data.Hashable (hash)
import Data.Primitive.MutVar (MutVar, newMutVar, readMutVar, writeMutVar)
import qualified Data.Vector.Unboxed.Mutable as M
import System.Environment (getArgs)

data Slots s = Slots !(M.MVector s Bool) !(M.MVector s Int) !(M.MVector s Int)

data Table s = Table !(M.MVector s Int) !(MutVar s (Slots s))

newSlots :: Int -> ST s (Slots s)
newSlots n = do
  used <- M.replicate n False
  keys <- M.new n
  vals <- M.new n
  return $! Slots used keys vals

new :: ST s (Table s)
new = do
  count <- M.replicate 1 0
  ref <- newSlots 16 >>= newMutVar
  return $! Table count ref

home :: Int -> Int -> Int
home mask key = ((hash key * 6364136223846793005) `shiftR` 32) .&. mask

checkResize :: Table s -> ST s ()
checkResize (Table count ref) = do
  n <- M.read count 0
  Slots used keys vals <- readMutVar ref
  let !size = M.length used
  when (2 * n > size) $ do
    bigger@(Slots used' keys' vals') <- newSlots (2 * size)
    let !mask = 2 * size - 1
        move !i
          | i >= size = writeMutVar ref bigger
          | otherwise = do
              live <- M.read used i
              if not live then move (i + 1) else do
                !key <- M.read keys i
                place i key (home mask key)
        place !i !key !j = do
          taken <- M.read used' j
          if taken then place i key ((j + 1) .&. mask) else do
            M.write used' j True
            M.write keys' j key
            M.read vals i >>= M.write vals' j
            move (i + 1)
    move 0

add :: Table s -> Int -> Int -> ST s ()
add table@(Table count ref) !key !val = do
  Slots used keys vals <- readMutVar ref
  let !mask = M.length used - 1
      probe !i = do
        taken <- M.read used i
        if taken
          then do
            other <- M.read keys i
            if other /= key then probe ((i + 1) .&. mask) else do
              old <- M.read vals i
              M.write vals i (val + old)
          else do
            M.write used i True
            M.write keys i key
            M.write vals i val
            M.modify count (+ 1) 0
  probe (home mask key)
  checkResize table

summary :: Table s -> ST s (Int, Int)
summary (Table count ref) = do
  n <- M.read count 0
  Slots used keys vals <- readMutVar ref
  let go !i !acc
        | i >= M.length used = return (n, acc)
        | otherwise = do
            live <- M.read used i
            if not live then go (i + 1) acc else do
              key <- M.read keys i
              val <- M.read vals i
              go (i + 1) (acc + (key + 1) * val)
  go 0 0

tally :: Int -> Int -> ST s (Int, Int)
tally !n !distinct = do
  table <- new
  let go !i !seed
        | i >= n = summary table
        | otherwise = do
            let !key = ((seed `shiftR` 24) .&. 0xffffff) `rem` distinct
                !val = i .&. 15
            add table key val
            go (i + 1) (seed * 2862933555777941757 + 3037000493)
  go 0 n

main :: IO ()
main = do
  [n, distinct] <- map read <$> getArgs
  stToIO (tally n distinct) >>= print
