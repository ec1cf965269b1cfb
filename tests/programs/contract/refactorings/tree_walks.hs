-- args: 1000000
-- max-alloc: 80000
-- Folds, searches and visitors over a tree and a map that exist already.
{-# LANGUAGE DeriveTraversable #-}
import Data.Foldable
import qualified Data.IntMap.Strict as IntMap
import qualified Data.Map.Strict as Map
import Data.Maybe
import Data.Monoid
import qualified Data.Set as Set
import System.Environment (getArgs)

data Tree a = Leaf | Node !(Tree a) !a !(Tree a) deriving (Functor, Foldable, Traversable)

grow :: Int -> Int -> Tree Double
grow low high = if low > high then Leaf else let m = (low + high) `div` 2 in Node (grow low (m - 1)) (fromIntegral m) (grow (m + 1) high)

measure :: Tree Double -> (Int, Double)
measure Leaf = (0, 0)
measure (Node l x r) = case (measure l, measure r) of ((!h, !s), (!k, !t)) -> let { !d = 1 + max h k; !u = s + x + t } in (d, u)

cata :: b -> (b -> a -> b -> b) -> Tree a -> b
cata leaf node = go where { go Leaf = leaf; go (Node l x r) = node (go l) x (go r) }

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let tree = grow 1 100
      table = Map.fromList [(i, i * i) | i <- [1 .. 40 :: Int]]
      small = IntMap.fromList (Map.toList table)
      keys = Map.keysSet table
      repeated f = print (round (sum [f (fromIntegral i) | i <- [1 .. n `div` 100 :: Int]] :: Double) :: Int)
  repeated (\k -> foldl' (+) k tree)
  repeated (\k -> getSum (foldMap (Sum . (* k)) tree))
  repeated (\k -> cata k (\l x r -> l + x - r) tree)
  repeated (\k -> fromIntegral (fst (measure (if k > 0 then tree else Leaf))))
  repeated (\k -> Map.foldlWithKey' (\t a b -> t + fromIntegral (a * b)) k table)
  print (sum [fromMaybe 0 (Map.lookup (i `mod` 64) table) + IntMap.findWithDefault 1 (i `mod` 64) small + fromEnum (Set.member i keys) | i <- [1 .. n]])
  print (sum [maybe 0 snd (Map.lookupLE (i `mod` 64) table) | i <- [1 .. n]])
