{-# LANGUAGE CPP, TypeFamilies #-}

-- | The operations that the lazy and strict interfaces of 'IntMap' share. Those whose names end in
-- @By@ first take what to do with each new value before it is stored.
module Data.Containers.IntMap (module Data.Containers.IntMap, Key) where

import Control.Applicative (Const (..))
import Data.Containers.IntSet (IntSet)
import qualified Data.Containers.IntSet as IntSet
import Data.Containers.Patricia (Key, Shape (..), Trie)
import qualified Data.Containers.Patricia as Trie
import Data.Functor.Identity (Identity (..))
import Data.Monoid (All (..))
import Prelude hiding (filter, foldl, foldr, lookup, map, null)
#include "Data/Containers/Imports.inc"

-- | A branch has its pivot and its children.
data IntMap a = Bin !Key !(IntMap a) !(IntMap a) | Tip !Key a | Nil

instance Trie (IntMap a) a where
  shape t = case t of Bin pivot l r -> Fork pivot l r; Tip k x -> Leaf k x; Nil -> Empty
  {-# INLINE shape #-}
  fork = Bin
  leaf = Tip
  nil = Nil

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapCommon.inc"
#include "Data/Containers/MapTactics.inc"

absentKey :: Key -> a
absentKey k = error ("IntMap.!: key " ++ show k ++ " is not an element of the map")

-- | What a tip holds.
entry :: IntMap a -> Maybe (Key, a)
entry t = case t of Tip k x -> Just (k, x); _ -> Nothing

value :: IntMap a -> Maybe a
value t = case t of Tip _ x -> Just x; _ -> Nothing

empty :: IntMap a
empty = Nil

-- | A map of one entry, whose value is left alone.
leaf :: Key -> a -> IntMap a
leaf = Tip

null :: IntMap a -> Bool
null t = case t of Nil -> True; _ -> False

size :: IntMap a -> Int
size = foldl' (\n _ -> n + 1) 0

lookup :: Key -> IntMap a -> Maybe a
lookup k = value . Trie.find k
{-# INLINE lookup #-}

lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT k m = if k == minBound then Nothing else lookupLE (k - 1) m
lookupGT k m = if k == maxBound then Nothing else lookupGE (k + 1) m
lookupLE k = entry . Trie.floorLeaf k
lookupGE k = entry . Trie.ceilingLeaf k

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin = entry . Trie.minLeaf
lookupMax = entry . Trie.maxLeaf

deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin m = updateFirst (\_ _ -> Nothing) m
deleteMax m = updateLast (\_ _ -> Nothing) m

-- | The function gets the new value, then the old.
insertBy :: (a -> ()) -> (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertBy force f !k x = go
  where
    go t = case t of
      Bin pivot l r | not (Trie.outside k pivot) -> if k < pivot then Bin pivot (go l) r else Bin pivot l (go r)
      Tip j y | j == k -> stored (f x y)
      _ -> Trie.link k (stored x) (Trie.position t) t
    stored z = force z `seq` Tip k z
{-# INLINE insertBy #-}

alterEntry :: (Key -> Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alterEntry f k = Trie.edit (\_ x -> Trie.leafMaybe k (f k (Just x))) (\j -> Trie.leafMaybe j (f j Nothing)) k
{-# INLINE alterEntry #-}

delete :: Key -> IntMap a -> IntMap a
delete k m = Trie.edit (\_ _ -> Nil) (const Nil) k m

updateFirst, updateLast :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateFirst f = Trie.editMin (\k -> Trie.leafMaybe k . f k)
updateLast f = Trie.editMax (\k -> Trie.leafMaybe k . f k)
{-# INLINE updateFirst #-}
{-# INLINE updateLast #-}

-- | Combines two maps, with effects in the order of the keys: one function for a key of both, and
-- one each for a part that only the first or only the second has.
mergeBy ::
  Applicative f =>
  (Key -> a -> b -> f (Maybe c)) -> (IntMap a -> f (IntMap c)) -> (IntMap b -> f (IntMap c)) ->
  IntMap a -> IntMap b -> f (IntMap c)
mergeBy = Trie.mergeBy
{-# INLINE mergeBy #-}

unionBy :: (a -> ()) -> (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionBy force f a b = runIdentity (mergeBy (\k x y -> let z = f k x y in force z `seq` pure (Just z)) pure pure a b)
{-# INLINE unionBy #-}

union :: IntMap a -> IntMap a -> IntMap a
union a b = unionBy (const ()) (\_ x _ -> x) a b

difference, intersection :: IntMap a -> IntMap b -> IntMap a
difference a b = runIdentity (mergeBy (\_ _ _ -> pure Nothing) pure (const (pure Nil)) a b)
intersection a b =
  runIdentity (mergeBy (\_ x _ -> pure (Just x)) (const (pure Nil)) (const (pure Nil)) a b)

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys m = intersection m . fromSetBy id (const ())
withoutKeys m = difference m . fromSetBy id (const ())

disjoint :: IntMap a -> IntMap b -> Bool
disjoint a b = getAll (getConst (mergeBy (\_ _ _ -> Const (All False)) (const (pure Nil)) (const (pure Nil)) a b))

isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy test a b = getAll (getConst (mergeBy related (Const . All . null) (const (pure Nil)) a b))
  where
    related _ x y = Const (All (test x y))

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey test m = Trie.filterWithKey test m

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f m = Trie.mapMaybeWithKey f m

foldrWithKey, foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey = Trie.foldrWithKey
foldrWithKey' = Trie.foldrWithKey'
{-# INLINE foldrWithKey #-}
{-# INLINE foldrWithKey' #-}

foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey = Trie.foldlWithKey
foldlWithKey' = Trie.foldlWithKey'
{-# INLINE foldlWithKey #-}
{-# INLINE foldlWithKey' #-}

splitRoot :: IntMap a -> [IntMap a]
splitRoot = Trie.splitRoot

partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey test m = let !passed = filterWithKey test m in (passed, difference m passed)

spanAntitone :: (Key -> Bool) -> IntMap a -> (IntMap a, IntMap a)
spanAntitone test = partitionWithKey (\k _ -> test k)

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup k m = case Trie.split k m of Trie.Split l found r -> (l, value found, r)

mapWithKeyBy :: (b -> ()) -> (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKeyBy force f = go
  where
    go (Bin pivot l r) = Bin pivot (go l) (go r)
    go (Tip k x) = let y = f k x in force y `seq` Tip k y
    go Nil = Nil
{-# INLINE mapWithKeyBy #-}

traverseWithKeyBy :: Applicative f => (b -> ()) -> (Key -> a -> f b) -> IntMap a -> f (IntMap b)
traverseWithKeyBy force f = go
  where
    go (Bin pivot l r) = Bin pivot <$> go l <*> go r
    go (Tip k x) = (\y -> force y `seq` Tip k y) <$> f k x
    go Nil = pure Nil
{-# INLINE traverseWithKeyBy #-}

mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f m = fromDistinctAscListBy (const ()) [(f k, x) | (k, x) <- toAscList m]

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f (Bin _ l r) = foldMapWithKey f l <> foldMapWithKey f r
foldMapWithKey f (Tip k x) = f k x
foldMapWithKey _ Nil = mempty

keysSet :: IntMap a -> IntSet
keysSet = IntSet.fromDistinctAscList . keys

fromSetBy :: (a -> ()) -> (Key -> a) -> IntSet -> IntMap a
fromSetBy force f = fromDistinctAscListBy force . fmap (\k -> (k, f k)) . IntSet.toAscList

fromListBy, fromDistinctAscListBy :: (a -> ()) -> [(Key, a)] -> IntMap a
fromListBy force = List.foldl' (\m (k, x) -> force x `seq` insertLazily k x m) Nil
fromDistinctAscListBy force =
  Trie.built . List.foldl' (\stack (k, x) -> force x `seq` Trie.push stack (Tip k x)) (Trie.Building Nil Trie.Done)
{-# INLINE fromListBy #-}
{-# INLINE fromDistinctAscListBy #-}

insertLazily :: Key -> a -> IntMap a -> IntMap a
insertLazily k x m = insertBy (const ()) const k x m

-- | Draws the trie. The flags say whether it hangs from its root, and whether lines are spaced out.
showTree :: Show a => IntMap a -> String
showTree = showTreeWith True False

showTreeWith :: Show a => Bool -> Bool -> IntMap a -> String
showTreeWith hanging wide = draw hanging wide . Trie.picture (\k x -> show k ++ ":=" ++ show x)

instance Eq1 IntMap where
  liftEq = Trie.equalBy

instance Ord1 IntMap where
  liftCompare order a b = liftCompare (liftCompare order) (toAscList a) (toAscList b)
