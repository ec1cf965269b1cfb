-- | Removing duplicates from lists, lazily and in /n log n/ time. The first of each is kept.
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import qualified Data.IntSet as IntSet
import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn = nubWith Set.member Set.insert Set.empty

nubInt :: [Int] -> [Int]
nubInt = nubIntOn id

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = nubWith IntSet.member IntSet.insert IntSet.empty

nubWith :: (b -> set -> Bool) -> (b -> set -> set) -> set -> (a -> b) -> [a] -> [a]
nubWith member insert empty key = go empty
  where
    go _ [] = []
    go seen (x : xs)
      | k `member` seen = go seen xs
      | otherwise = x : go (insert k seen) xs
      where
        k = key x
{-# INLINE nubWith #-}
