{-# LANGUAGE CPP, RoleAnnotations, TypeFamilies #-}

-- | The representation of 'Set', and its operations.
module Data.Containers.Set where

import Data.Containers.Balanced (Shape (..), Split (..), Tree)
import qualified Data.Containers.Balanced as Tree
import Data.Containers.Sharing (same)
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)
#include "Data/Containers/Imports.inc"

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
#define ONLY(c) c a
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
insert x set = Tree.edit put x set
  where
    put Tip = singleton x
    put t@(Bin n y l r) = if same x y then t else Bin n x l r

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
map f = Tree.built . foldl' (\stack x -> Tree.add stack (singleton (f x))) Tree.Bottom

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

-- | It takes linear time while the elements ascend.
fromList :: Ord a => [a] -> Set a
fromList = Tree.built . List.foldl' (\stack x -> Tree.add stack (singleton x)) Tree.Bottom
{-# INLINE fromList #-}

fromDistinctAscList, fromDistinctDescList :: [a] -> Set a
fromDistinctAscList = Tree.built . List.foldl' (\stack x -> Tree.push stack (singleton x)) Tree.Bottom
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

picture :: Show a => Set a -> Picture
picture Tip = Blank
picture (Bin 1 x _ _) = Label (show x)
picture (Bin _ x l r) = Branch (show x) (picture l) (picture r)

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
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}
  {-# INLINE toList #-}

instance Eq a => Eq (Set a) where
  (==) = liftEq (==)

instance Eq1 Set where
  liftEq equal = Tree.equalBy (\t u -> equal (Tree.key t) (Tree.key u))

instance Ord a => Ord (Set a) where
  compare = liftCompare compare

instance Ord1 Set where
  liftCompare order = Tree.compareBy (\t u -> order (Tree.key t) (Tree.key u))

instance Show1 Set where
  liftShowsPrec _ showsElements precedence = showsFromList precedence . showsElements . toList

instance NFData a => NFData (Set a) where
  rnf = foldl' (const rnf) ()
