{-# LANGUAGE BangPatterns #-}

-- | Big-endian Patricia tries: the structure of @IntMap@ and @IntSet@.
--
-- A branch has a pivot: the bits that all its keys share, then a one, then zeros. The keys below the
-- pivot are on its left. A branch on the sign has the pivot 0, so keys are in their signed order.
module Data.Containers.Patricia where

import Data.Bits
import Prelude hiding (lookup)

type Key = Int

-- | No child of a branch is 'Nil'.
data IntMap a = Bin !Key !(IntMap a) !(IntMap a) | Tip !Key a | Nil

-- | Whether a key differs from all those that can be under a pivot.
outside :: Key -> Key -> Bool
outside k pivot = (k `xor` pivot) .&. (pivot `xor` negate pivot) /= 0
{-# INLINE outside #-}

-- | Joins two tries whose ranges are apart, each given with its key or pivot.
link :: Key -> IntMap a -> Key -> IntMap a -> IntMap a
link k t j u = if k < j then bin (pivotBetween k j) t u else bin (pivotBetween k j) u t

-- | The pivot of the branch at which two different keys part.
pivotBetween :: Key -> Key -> Key
pivotBetween k j = ((k `xor` minBound) .&. negate highest .|. highest) `xor` minBound
  where
    highest = 1 `unsafeShiftL` (63 - countLeadingZeros (k `xor` j))

-- | A branch, unless a child is empty.
bin :: Key -> IntMap a -> IntMap a -> IntMap a
bin !_ Nil !r = r
bin _ l Nil = l
bin pivot l r = Bin pivot l r

tipMaybe :: Key -> Maybe a -> IntMap a
tipMaybe k = maybe Nil (Tip k)
{-# INLINE tipMaybe #-}

-- | The tip that holds a key, or 'Nil'.
find :: Key -> IntMap a -> IntMap a
find !k t = case t of
  Bin pivot l r -> find k (if k < pivot then l else r)
  Tip j _ | j == k -> t
  _ -> Nil

minTip, maxTip, deleteMin, deleteMax :: IntMap a -> IntMap a
minTip t = case t of Bin _ l _ -> minTip l; _ -> t
maxTip t = case t of Bin _ _ r -> maxTip r; _ -> t
deleteMin t = case t of Bin pivot l r -> bin pivot (deleteMin l) r; _ -> Nil
deleteMax t = case t of Bin pivot l r -> bin pivot l (deleteMax r); _ -> Nil

-- | The last tip whose key is at most this one, and the first whose key is at least it.
floorTip, ceilingTip :: Key -> IntMap a -> IntMap a
floorTip !k = go Nil
  where
    go !before t = case t of
      Bin pivot l r
        | outside k pivot -> maxTip (if k < pivot then before else t)
        | otherwise -> if k < pivot then go before l else go l r
      Tip j _ | j <= k -> t
      _ -> maxTip before
ceilingTip !k = go Nil
  where
    go !after t = case t of
      Bin pivot l r
        | outside k pivot -> minTip (if k < pivot then t else after)
        | otherwise -> if k < pivot then go r l else go after r
      Tip j _ | j >= k -> t
      _ -> minTip after

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f = \ !k ->
  let go t = case t of
        Bin pivot l r
          | outside k pivot -> beside pivot t
          | otherwise -> if k < pivot then bin pivot (go l) r else bin pivot l (go r)
        Tip j x -> if j == k then tipMaybe k (f (Just x)) else beside j t
        Nil -> tipMaybe k (f Nothing)
      beside j t = maybe t (\x -> link k (Tip k x) j t) (f Nothing)
   in go
{-# INLINE alter #-}

-- | What is below a key, the tip that holds it (or 'Nil'), and what is above.
data Split a = Split !(IntMap a) !(IntMap a) !(IntMap a)

split :: Key -> IntMap a -> Split a
split !k t = case t of
  Bin pivot l r
    | outside k pivot -> whole pivot
    | k < pivot, Split a found b <- split k l -> Split a found (bin pivot b r)
    | Split a found b <- split k r -> Split (bin pivot l a) found b
  Tip j _ -> if j == k then Split Nil t Nil else whole j
  Nil -> Split Nil Nil Nil
  where
    whole j = if k < j then Split Nil Nil t else Split t Nil Nil

-- | Combines two tries, with effects in the order of the keys: one function for a key of both, and
-- one each for a subtrie that only the first or only the second has.
mergeBy ::
  Applicative f =>
  (Key -> a -> b -> f (Maybe c)) ->
  (IntMap a -> f (IntMap c)) ->
  (IntMap b -> f (IntMap c)) ->
  IntMap a ->
  IntMap b ->
  f (IntMap c)
mergeBy both onlyLeft onlyRight = go
  where
    go t Nil = onlyLeft t
    go Nil u = onlyRight u
    go (Tip k x) (Tip j y) | k == j = tipMaybe k <$> both k x y
    go t u = case (t, u) of
      (Bin p l r, Bin q a b) | p == q -> bin p <$> go l a <*> go r b
      (Bin p l r, _) | level t > level u, not (outside j p) ->
        if j < p then bin p <$> go l u <*> onlyLeft r else bin p <$> onlyLeft l <*> go r u
      (_, Bin q a b) | level u > level t, not (outside k q) ->
        if k < q then bin q <$> go t a <*> onlyRight b else bin q <$> onlyRight a <*> go t b
      _ | k < j -> (\a b -> link k a j b) <$> onlyLeft t <*> onlyRight u
        | otherwise -> (\b a -> link k a j b) <$> onlyRight u <*> onlyLeft t
      where
        !k = position t
        !j = position u
{-# INLINE mergeBy #-}

-- | The pivot or key at the top of a trie, and the bit on which it branches.
position, level :: IntMap a -> Int
position t = case t of Bin pivot _ _ -> pivot; Tip k _ -> k; Nil -> 0
level t = case t of Bin pivot _ _ -> countTrailingZeros pivot; _ -> -1

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f t = case t of
  Bin pivot l r -> bin pivot (mapMaybeWithKey f l) (mapMaybeWithKey f r)
  Tip k x -> tipMaybe k (f k x)
  Nil -> Nil

foldrWithKey, foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey f = go
  where
    go z t = case t of Bin _ l r -> go (go z r) l; Tip k x -> f k x z; Nil -> z
foldrWithKey' f = go
  where
    go !z t = case t of Bin _ l r -> go (go z r) l; Tip k x -> f k x z; Nil -> z
{-# INLINE foldrWithKey #-}
{-# INLINE foldrWithKey' #-}

foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey f = go
  where
    go z t = case t of Bin _ l r -> go (go z l) r; Tip k x -> f z k x; Nil -> z
foldlWithKey' f = go
  where
    go !z t = case t of Bin _ l r -> go (go z l) r; Tip k x -> f z k x; Nil -> z
{-# INLINE foldlWithKey #-}
{-# INLINE foldlWithKey' #-}

splitRoot :: IntMap a -> [IntMap a]
splitRoot t = case t of Bin _ l r -> [l, r]; Tip _ _ -> [t]; Nil -> []
