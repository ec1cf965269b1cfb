{-# LANGUAGE BangPatterns, CPP #-}

-- | The operations that the lazy and strict interfaces of 'IntMap' share. Those whose names end in
-- @By@ first take what to do with each new value before it is stored.
module Data.IntMap.Internal (module Data.IntMap.Internal, module Data.Containers.Patricia) where

import Control.DeepSeq (NFData (..))
import Data.Containers.Text
import qualified Data.Foldable as Foldable
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import Control.Applicative (Const (..))
import Data.Containers.Patricia
  ( IntMap (..), Key, deleteMax, deleteMin, foldlWithKey, foldlWithKey', foldrWithKey,
    foldrWithKey', mapMaybeWithKey, mergeBy, splitRoot )
import qualified Data.Containers.Patricia as Trie
import Data.Functor.Identity (Identity (..))
import Data.IntSet.Internal (IntSet)
import qualified Data.IntSet.Internal as IntSet
import Data.Monoid (All (..))
import GHC.Base (build)
import Prelude hiding (filter, foldl, foldr, lookup, map, null)
import Text.Read (Read (..), readListPrecDefault)

#include "Data/IntMap/Names.inc"
#include "Data/Containers/MapCommon.inc"

missingKey :: Key -> a
missingKey k = error ("IntMap.!: key " ++ show k ++ " is not an element of the map")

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
lookupLE k = entry . Trie.floorTip k
lookupGE k = entry . Trie.ceilingTip k

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin = entry . Trie.minTip
lookupMax = entry . Trie.maxTip

-- | The function gets the new value, then the old.
insertBy :: (a -> ()) -> (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertBy force f !k x = go
  where
    go t = case t of
      Bin pivot l r
        | Trie.outside k pivot -> Trie.link k (stored x) pivot t
        | otherwise -> if k < pivot then Bin pivot (go l) r else Bin pivot l (go r)
      Tip j y -> if j == k then stored (f x y) else Trie.link k (stored x) j t
      Nil -> stored x
    stored z = force z `seq` Tip k z
{-# INLINE insertBy #-}

alterEntry :: (Key -> Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alterEntry f k = Trie.alter (f k) k
{-# INLINE alterEntry #-}

delete :: Key -> IntMap a -> IntMap a
delete k m = Trie.alter (const Nothing) k m

updateFirst, updateLast :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateFirst f m = maybe m (\(k, x) -> Trie.alter (const (f k x)) k m) (lookupMin m)
updateLast f m = maybe m (\(k, x) -> Trie.alter (const (f k x)) k m) (lookupMax m)

union :: IntMap a -> IntMap a -> IntMap a
union a b = runIdentity (mergeBy (\_ x _ -> pure (Just x)) pure pure a b)

difference, intersection :: IntMap a -> IntMap b -> IntMap a
difference a b = runIdentity (mergeBy (\_ _ _ -> pure Nothing) pure (const (pure Nil)) a b)
intersection a b =
  runIdentity (mergeBy (\_ x _ -> pure (Just x)) (const (pure Nil)) (const (pure Nil)) a b)

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys m = intersection m . fromSetBy id (const ())
withoutKeys m = difference m . fromSetBy id (const ())

disjoint :: IntMap a -> IntMap b -> Bool
disjoint a = null . intersection a

isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy test a b = getAll (getConst (mergeBy related (Const . All . null) (const (pure Nil)) a b))
  where
    related _ x y = Const (All (test x y))

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey test = mapMaybeWithKey (\k x -> if test k x then Just x else Nothing)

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
mapKeysMonotonic = mapKeys

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f (Bin _ l r) = foldMapWithKey f l <> foldMapWithKey f r
foldMapWithKey f (Tip k x) = f k x
foldMapWithKey _ Nil = mempty

keysSet :: IntMap a -> IntSet
keysSet = IntSet.fromList . keys

fromSetBy :: (a -> ()) -> (Key -> a) -> IntSet -> IntMap a
fromSetBy force f = fromDistinctAscListBy force . fmap (\k -> (k, f k)) . IntSet.toAscList

-- | Finished tries, each with the pivot of the branch that will join it to what follows.
data Pending a = Done | Pending !Key !(IntMap a) !(Pending a)

-- | Builds in one pass: a branch is closed as soon as a key falls outside it.
fromDistinctAscListBy :: (a -> ()) -> [(Key, a)] -> IntMap a
fromDistinctAscListBy force = go Done Nil
  where
    go (Pending pivot l pending) !r entries
      | all (\(k, _) -> Trie.outside k pivot) (take 1 entries) = go pending (Bin pivot l r) entries
    go _ t [] = t
    go pending t ((k, x) : rest) = force x `seq` case t of
      Nil -> go pending (Tip k x) rest
      _ -> go (Pending (Trie.pivotBetween k (Trie.position t)) t pending) (Tip k x) rest
