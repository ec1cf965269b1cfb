{-# LANGUAGE CPP, RoleAnnotations, TypeFamilies #-}

-- | The representation of 'Map', and the operations that its lazy and strict interfaces share. Those
-- whose names end in @By@ first take what to do with each new value before it is stored.
module Data.Containers.Map where

import Control.Applicative (liftA3)
import Data.Bifoldable (Bifoldable (..))
import Data.Containers.Balanced (Shape (..), Split (..), Tree)
import qualified Data.Containers.Balanced as Tree
import Data.Containers.Set (Set)
import qualified Data.Containers.Set as Set
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)
#include "Data/Containers/Imports.inc"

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
#include "Data/Containers/MapTactics.inc"

absentKey :: k -> a
absentKey _ = error "Map.!: given key is not an element in the map"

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
insertBy force f k x = Tree.edit put k
  where
    put Tip = force x `seq` leaf k x
    put (Bin n _ y l r) = let z = f x y in force z `seq` Bin n k z l r
{-# INLINE insertBy #-}

insertLazily :: Ord k => k -> a -> Map k a -> Map k a
insertLazily k x m = insertBy (const ()) const k x m

-- | The function gets the key that the map holds, if there is one.
alterEntry :: Ord k => (k -> Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alterEntry f k = Tree.edit change k
  where
    change Tip = maybe Tip (leaf k) (f k Nothing)
    change (Bin n j y l r) = maybe (Tree.append l r) (\z -> Bin n j z l r) (f j (Just y))
{-# INLINE alterEntry #-}

delete :: Ord k => k -> Map k a -> Map k a
delete = Tree.delete

-- | Changes or removes the entry at a position, which must exist.
updateIndex :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateIndex _ !_ Tip = error "Map.updateAt: index out of range"
updateIndex f i t@(Bin _ k x l r) = case compare i (size l) of
  LT -> Tree.withLeft t (updateIndex f i l)
  GT -> Tree.withRight t (updateIndex f (i - size l - 1) r)
  EQ -> linkMaybe k (f k x) l r

updateFirst, updateLast :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateFirst f m = if null m then m else updateIndex f 0 m
updateLast f m = if null m then m else updateIndex f (size m - 1) m

union :: Ord k => Map k a -> Map k a -> Map k a
union = Tree.union

-- | The function gets the value of the first map, then that of the second.
unionBy :: Ord k => (a -> ()) -> (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionBy force f = go
  where
    go t Tip = t
    go Tip u = u
    go t u@(Bin 1 k y _ _) = Tree.edit (\old -> case old of Tip -> u; Bin n j x l r -> combined n j x y l r) k t
    go t@(Bin _ k x l r) u = case Tree.split k u of
      Split a Tip b -> Tree.link t (go l a) (go r b)
      Split a (Bin _ _ y _ _) b -> Tree.link (combined 1 k x y Tip Tip) (go l a) (go r b)
    combined n k x y l r = let z = f k x y in force z `seq` Bin n k z l r
{-# INLINE unionBy #-}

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
fromSetBy force f = go
  where
    go Set.Tip = Tip
    go (Set.Bin n k l r) = let x = f k in force x `seq` Bin n k x (go l) (go r)

-- | It takes linear time while the keys ascend.
fromListBy :: Ord k => (a -> ()) -> [(k, a)] -> Map k a
fromListBy force = Tree.built . List.foldl' (\stack (k, x) -> force x `seq` Tree.add stack (leaf k x)) Tree.Bottom
{-# INLINE fromListBy #-}

fromDistinctAscListBy :: (a -> ()) -> [(k, a)] -> Map k a
fromDistinctAscListBy force = Tree.built . List.foldl' (\stack (k, x) -> force x `seq` Tree.push stack (leaf k x)) Tree.Bottom
{-# INLINE fromDistinctAscListBy #-}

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

-- | Draws the tree. The flags say whether it hangs from its root, and whether lines are spaced out.
showTree :: (Show k, Show a) => Map k a -> String
showTree = showTreeWith (\k x -> show k ++ ":=" ++ show x) True False

showTreeWith :: (k -> a -> String) -> Bool -> Bool -> Map k a -> String
showTreeWith label hanging wide = draw hanging wide . picture
  where
    picture Tip = Blank
    picture (Bin 1 k x _ _) = Label (label k x)
    picture (Bin _ k x l r) = Branch (label k x) (picture l) (picture r)

instance Eq k => Eq1 (Map k) where
  liftEq = liftEq2 (==)

instance Eq2 Map where
  liftEq2 sameKey sameValue = Tree.equalBy (\t u -> passes (\k x -> passes (\j y -> sameKey k j && sameValue x y) u) t)

instance Ord k => Ord1 (Map k) where
  liftCompare = liftCompare2 compare

instance Ord2 Map where
  liftCompare2 byKey byValue = Tree.compareBy (\t u -> liftCompare (liftCompare2 byKey byValue) (entry t) (entry u))

instance Show2 Map where
  liftShowsPrec2 showsKey showsKeys showsValue showsValues precedence =
    showsFromList precedence . liftShowList2 showsKey showsKeys showsValue showsValues . toList

instance Bifoldable Map where
  bifoldr f g = foldrWithKey (\k x -> f k . g x)
