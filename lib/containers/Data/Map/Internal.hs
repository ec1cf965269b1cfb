{-# LANGUAGE BangPatterns, CPP, FlexibleInstances, MultiParamTypeClasses, RoleAnnotations #-}

-- | The representation of 'Map', and the operations that its lazy and strict interfaces share. Those
-- whose names end in @By@ first take what to do with each new value before it is stored.
module Data.Map.Internal where

import Control.DeepSeq (NFData (..))
import Data.Containers.Text
import qualified Data.Foldable as Foldable
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import Control.Applicative (liftA3)
import Data.Containers.Balanced (Shape (..), Split (..), Tree, balance)
import qualified Data.Containers.Balanced as Tree
import Data.Set.Internal (Set)
import qualified Data.Set.Internal as Set
import GHC.Base (build)
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)
import Text.Read (Read (..), readListPrecDefault)

-- | A node has its size, its key and value, and its children.
data Map k a = Bin !Int !k a !(Map k a) !(Map k a) | Tip

type role Map nominal representational

instance Tree k (Map k a) where
  tip = Tip
  size = size
  shape Tip = Leaf
  shape (Bin _ _ _ l r) = Fork l r
  {-# INLINE shape #-}
  key (Bin _ k _ _ _) = k
  key Tip = errorWithoutStackTrace "Data.Map: a tip has no key"
  {-# INLINE key #-}
  rebuild (Bin _ k x _ _) n l r = Bin n k x l r
  rebuild Tip _ _ _ = Tip
  {-# INLINE rebuild #-}

#include "Data/Map/Names.inc"
#include "Data/Containers/MapCommon.inc"

missingKey :: k -> a
missingKey _ = error "Map.!: given key is not an element in the map"

-- | What a node holds.
entry :: Map k a -> Maybe (k, a)
entry t = case t of Bin _ k x _ _ -> Just (k, x); Tip -> Nothing

value :: Map k a -> Maybe a
value t = case t of Bin _ _ x _ _ -> Just x; Tip -> Nothing

passes :: (k -> a -> Bool) -> Map k a -> Bool
passes test t = case t of Bin _ k x _ _ -> test k x; Tip -> False

empty :: Map k a
empty = Tip

-- | A map of one entry, whose value is left alone.
leaf :: k -> a -> Map k a
leaf k x = Bin 1 k x Tip Tip

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe k found = Tree.linkMaybe (maybe Tip (leaf k) found)

null :: Map k a -> Bool
null = Tree.null

size :: Map k a -> Int
size Tip = 0
size (Bin n _ _ _ _) = n

lookup :: Ord k => k -> Map k a -> Maybe a
lookup k = value . Tree.find k
{-# INLINE lookup #-}

lookupLT, lookupGT, lookupLE, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !k = entry . Tree.lastWhere (< k)
lookupGT !k = entry . Tree.firstWhere (> k)
lookupLE !k = entry . Tree.lastWhere (<= k)
lookupGE !k = entry . Tree.firstWhere (>= k)

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin = entry . Tree.minNode
lookupMax = entry . Tree.maxNode

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin = Tree.deleteMin
deleteMax = Tree.deleteMax

-- | The function gets the new value, then the old.
insertBy :: Ord k => (a -> ()) -> (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertBy force f !k x = go
  where
    go Tip = force x `seq` leaf k x
    go t@(Bin n j y l r) = case compare k j of
      LT -> balance t (go l) r
      GT -> balance t l (go r)
      EQ -> let z = f x y in force z `seq` Bin n k z l r
{-# INLINE insertBy #-}

-- | The function gets the key that the map holds, if there is one.
alterEntry :: Ord k => (k -> Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alterEntry f !k = go
  where
    go Tip = maybe Tip (leaf k) (f k Nothing)
    go t@(Bin n j y l r) = case compare k j of
      LT -> balance t (go l) r
      GT -> balance t l (go r)
      EQ -> maybe (Tree.append l r) (\z -> Bin n j z l r) (f j (Just y))
{-# INLINE alterEntry #-}

delete :: Ord k => k -> Map k a -> Map k a
delete = Tree.delete

-- | Changes or removes the entry at a position, which must exist.
updateIndex :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateIndex _ !_ Tip = error "Map.updateAt: index out of range"
updateIndex f i t@(Bin _ k x l r) = case compare i (size l) of
  LT -> balance t (updateIndex f i l) r
  GT -> balance t l (updateIndex f (i - size l - 1) r)
  EQ -> linkMaybe k (f k x) l r

updateFirst, updateLast :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateFirst f m = if null m then m else updateIndex f 0 m
updateLast f m = if null m then m else updateIndex f (size m - 1) m

union :: Ord k => Map k a -> Map k a -> Map k a
union = Tree.union

difference, intersection :: Ord k => Map k a -> Map k b -> Map k a
difference = Tree.difference
intersection = Tree.intersection

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys = Tree.intersection
withoutKeys = Tree.difference

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint = Tree.disjoint

isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy test = Tree.isSubsetBy (\t u -> passes (\_ x -> passes (const (test x)) u) t)

-- | Combines two maps, with effects in the order of the keys: one function for a key of both, and
-- one each for a part that only the first or only the second has.
mergeBy ::
  (Applicative f, Ord k) =>
  (k -> a -> b -> f (Maybe c)) ->
  (Map k a -> f (Map k c)) ->
  (Map k b -> f (Map k c)) ->
  Map k a ->
  Map k b ->
  f (Map k c)
mergeBy both onlyLeft onlyRight = go
  where
    go t Tip = onlyLeft t
    go Tip u = onlyRight u
    go (Bin _ k x l r) u = case Tree.split k u of
      Split a found b ->
        let middle = maybe (onlyLeft (leaf k x)) (fmap (maybe Tip (leaf k)) . both k x) (value found)
         in liftA3 (flip Tree.linkMaybe) (go l a) middle (go r b)
{-# INLINE mergeBy #-}

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey test = Tree.filter (passes test)

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey test = Tree.pair . Tree.partition (passes test)

spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone test m = splitAt (Tree.rank test m) m

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup k m = case Tree.split k m of Split l found r -> (l, value found, r)

splitRoot :: Map k a -> [Map k a]
splitRoot = Tree.splitRoot

mapWithKeyBy :: (b -> ()) -> (k -> a -> b) -> Map k a -> Map k b
mapWithKeyBy force f = go
  where
    go Tip = Tip
    go (Bin n k x l r) = let y = f k x in force y `seq` Bin n k y (go l) (go r)
{-# INLINE mapWithKeyBy #-}

traverseWithKeyBy :: Applicative f => (b -> ()) -> (k -> a -> f b) -> Map k a -> f (Map k b)
traverseWithKeyBy force f = go
  where
    go Tip = pure Tip
    go (Bin 1 k x _ _) = (\y -> force y `seq` leaf k y) <$> f k x
    go (Bin n k x l r) = liftA3 (\a y b -> force y `seq` Bin n k y a b) (go l) (f k x) (go r)
{-# INLINE traverseWithKeyBy #-}

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey _ Tip = Tip
mapMaybeWithKey f (Bin _ k x l r) = linkMaybe k (f k x) (mapMaybeWithKey f l) (mapMaybeWithKey f r)

-- | The function must keep the order of the keys.
mapKeysMonotonic :: (k -> j) -> Map k a -> Map j a
mapKeysMonotonic _ Tip = Tip
mapKeysMonotonic f (Bin n k x l r) = Bin n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

foldrWithKey, foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey f = go
  where
    go z Tip = z
    go z (Bin _ k x l r) = go (f k x (go z r)) l
foldrWithKey' f = go
  where
    go !z Tip = z
    go z (Bin _ k x l r) = let !z' = go z r in go (f k x z') l
{-# INLINE foldrWithKey #-}
{-# INLINE foldrWithKey' #-}

foldlWithKey, foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey f = go
  where
    go z Tip = z
    go z (Bin _ k x l r) = go (f (go z l) k x) r
foldlWithKey' f = go
  where
    go !z Tip = z
    go z (Bin _ k x l r) = let !z' = go z l in go (f z' k x) r
{-# INLINE foldlWithKey #-}
{-# INLINE foldlWithKey' #-}

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey _ Tip = mempty
foldMapWithKey f (Bin 1 k x _ _) = f k x
foldMapWithKey f (Bin _ k x l r) = foldMapWithKey f l <> (f k x <> foldMapWithKey f r)

keysSet :: Map k a -> Set k
keysSet Tip = Set.Tip
keysSet (Bin n k _ l r) = Set.Bin n k (keysSet l) (keysSet r)

fromSetBy :: (a -> ()) -> (k -> a) -> Set k -> Map k a
fromSetBy force f = fromDistinctAscListBy force . fmap (\k -> (k, f k)) . Set.toAscList

fromDistinctAscListBy :: (a -> ()) -> [(k, a)] -> Map k a
fromDistinctAscListBy force =
  Tree.fromAscending (\(k, x) l r -> force x `seq` Bin (2 * size l + 1) k x l r)

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex = Tree.lookupIndex

findIndex :: Ord k => k -> Map k a -> Int
findIndex k = fromMaybe (error "Map.findIndex: element is not in the map") . lookupIndex k

elemAt :: Int -> Map k a -> (k, a)
elemAt i = fromMaybe (error "Map.elemAt: index out of range") . entry . Tree.nodeAt i

deleteAt, take, drop :: Int -> Map k a -> Map k a
deleteAt = updateIndex (\_ _ -> Nothing)
take = Tree.take
drop = Tree.drop

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt = Tree.splitAt

valid :: Ord k => Map k a -> Bool
valid = Tree.valid
