{-# LANGUAGE BangPatterns, CPP, FlexibleInstances, MultiParamTypeClasses, RoleAnnotations #-}

-- | The representation of 'Set', and its operations.
module Data.Set.Internal where

import Control.DeepSeq (NFData (..))
import Data.Containers.Balanced (Shape (..), Split (..), Tree)
import qualified Data.Containers.Balanced as Tree
import Data.Containers.Text
import qualified Data.Foldable as Foldable
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Base (build)
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)
import Text.Read (Read (..), readListPrecDefault)

-- | A node has its size, its element and its children.
data Set a = Bin !Int !a !(Set a) !(Set a) | Tip

type role Set nominal

instance Tree a (Set a) where
  tip = Tip
  size = size
  shape Tip = Leaf
  shape (Bin _ _ l r) = Fork l r
  {-# INLINE shape #-}
  key (Bin _ x _ _) = x
  key Tip = errorWithoutStackTrace "Data.Set: a tip has no element"
  {-# INLINE key #-}
  rebuild (Bin _ x _ _) n l r = Bin n x l r
  rebuild Tip _ _ _ = Tip
  {-# INLINE rebuild #-}

#define NAME "Set"
#define SET Set a
#define KEY a
#define ORD Ord a =>
#define ALSO_ORD , Ord a
#define EQ_ Eq a =>
#include "Data/Containers/SetCommon.inc"

-- | The element of a node.
element :: Set a -> Maybe a
element (Bin _ x _ _) = Just x
element Tip = Nothing

empty :: Set a
empty = Tip

singleton :: a -> Set a
singleton x = Bin 1 x Tip Tip

null :: Set a -> Bool
null = Tree.null

size :: Set a -> Int
size Tip = 0
size (Bin n _ _ _) = n

member :: Ord a => a -> Set a -> Bool
member x = not . null . Tree.find x

-- | Replaces an equal element.
insert :: Ord a => a -> Set a -> Set a
insert !x Tip = singleton x
insert x t@(Bin n y l r) = case compare x y of
  LT -> Tree.balance t (insert x l) r
  GT -> Tree.balance t l (insert x r)
  EQ -> Bin n x l r

delete :: Ord a => a -> Set a -> Set a
delete = Tree.delete

lookupLT, lookupGT, lookupLE, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT !x = element . Tree.lastWhere (< x)
lookupGT !x = element . Tree.firstWhere (> x)
lookupLE !x = element . Tree.lastWhere (<= x)
lookupGE !x = element . Tree.firstWhere (>= x)

lookupMin, lookupMax :: Set a -> Maybe a
lookupMin = element . Tree.minNode
lookupMax = element . Tree.maxNode

deleteMin, deleteMax :: Set a -> Set a
deleteMin = Tree.deleteMin
deleteMax = Tree.deleteMax

isSubsetOf, disjoint :: Ord a => Set a -> Set a -> Bool
isSubsetOf = Tree.isSubsetBy (\_ _ -> True)
disjoint = Tree.disjoint

union, difference, intersection :: Ord a => Set a -> Set a -> Set a
union = Tree.union
difference = Tree.difference
intersection = Tree.intersection

filter :: (a -> Bool) -> Set a -> Set a
filter test = Tree.filter (maybe False test . element)

partition, spanAntitone :: (a -> Bool) -> Set a -> (Set a, Set a)
partition test = Tree.pair . Tree.partition (maybe False test . element)
spanAntitone test set = splitAt (Tree.rank test set) set

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x set = case Tree.split x set of Split l found r -> (l, not (null found), r)

splitRoot :: Set a -> [Set a]
splitRoot = Tree.splitRoot

map :: Ord b => (a -> b) -> Set a -> Set b
map f = foldl' (\set x -> insert (f x) set) empty

-- | The function must keep the order of the elements.
mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic _ Tip = Tip
mapMonotonic f (Bin n x l r) = Bin n (f x) (mapMonotonic f l) (mapMonotonic f r)

foldr, foldr' :: (a -> b -> b) -> b -> Set a -> b
foldr f = go
  where
    go z Tip = z
    go z (Bin _ x l r) = go (f x (go z r)) l
foldr' f = go
  where
    go !z Tip = z
    go z (Bin _ x l r) = let !z' = go z r in go (f x z') l
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl f = go
  where
    go z Tip = z
    go z (Bin _ x l r) = go (f (go z l) x) r
foldl' f = go
  where
    go !z Tip = z
    go z (Bin _ x l r) = let !z' = go z l in go (f z' x) r
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

fromDistinctAscList, fromDistinctDescList :: [a] -> Set a
fromDistinctAscList = Tree.fromAscending (\x l r -> Bin (2 * size l + 1) x l r)
fromDistinctDescList = fromDistinctAscList . reverse

fromDescList :: Eq a => [a] -> Set a
fromDescList = fromDistinctDescList . List.map head . List.group

powerSet :: Set a -> Set (Set a)
powerSet set = Tree.link (singleton empty) Tip (foldr' withLeast Tip set)
  where
    -- The non-empty subsets that may start with x, from those of the elements above it.
    withLeast x later = Tree.link (singleton (singleton x)) Tip (mapMonotonic (Tree.link (singleton x) Tip) later) `Tree.append` later

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct xs ys = fromDistinctAscList [(x, y) | x <- toList xs, y <- toList ys]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion xs ys = Tree.append (mapMonotonic Left xs) (mapMonotonic Right ys)

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex = Tree.lookupIndex

findIndex :: Ord a => a -> Set a -> Int
findIndex x = fromMaybe (error "Set.findIndex: element is not in the set") . lookupIndex x

elemAt :: Int -> Set a -> a
elemAt i = fromMaybe (error "Set.elemAt: index out of range") . element . Tree.nodeAt i

deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt i set
  | i < 0 || i >= size set = error "Set.deleteAt: index out of range"
  | otherwise = Tree.append (take i set) (drop (i + 1) set)
take = Tree.take
drop = Tree.drop

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt = Tree.splitAt

valid :: Ord a => Set a -> Bool
valid = Tree.valid

instance Foldable Set where
  foldMap _ Tip = mempty
  foldMap f (Bin 1 x _ _) = f x
  foldMap f (Bin _ x l r) = foldMap f l <> (f x <> foldMap f r)
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  toList = toList
  null = null
  length = size
  minimum = findMin
  maximum = findMax
  sum = foldl' (+) 0
  product = foldl' (*) 1

instance Show a => Show (Set a) where
  showsPrec precedence = showsFromList precedence . toList

instance (Ord a, Read a) => Read (Set a) where
  readPrec = fromList <$> readFromList
  readListPrec = readListPrecDefault

instance NFData a => NFData (Set a) where
  rnf = foldl' (const rnf) ()
