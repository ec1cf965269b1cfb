{-# LANGUAGE FunctionalDependencies #-}

-- | Big-endian Patricia tries: all that @IntMap@ and @IntSet@ have in common.
--
-- A branch has a pivot: the bits that all its keys share, then a one, then zeros. The keys below the
-- pivot are on its left. A branch on the sign has the pivot 0, so keys are in their signed order.
module Data.Containers.Patricia where

import Data.Bits
import Data.Containers.Drawing
import Data.Containers.Sharing (same)
import Prelude hiding (null)

type Key = Int

-- | No child of a fork is empty.
data Shape t a = Fork !Key !t !t | Leaf !Key a | Empty

class Trie t a | t -> a where
  shape :: t -> Shape t a
  fork :: Key -> t -> t -> t
  leaf :: Key -> a -> t
  nil :: t

null :: Trie t a => t -> Bool
null t = case shape t of Empty -> True; _ -> False

-- | Whether a key differs from all those that can be under a pivot.
outside :: Key -> Key -> Bool
outside k pivot = (k `xor` pivot) .&. (pivot `xor` negate pivot) /= 0
{-# INLINE outside #-}

-- | Joins two tries whose ranges are apart, each given with its key or pivot.
link :: Trie t a => Key -> t -> Key -> t -> t
link k t j u = let !pivot = pivotBetween k j in if k < j then bin pivot t u else bin pivot u t

-- | The pivot of the branch at which two different keys part.
pivotBetween :: Key -> Key -> Key
pivotBetween k j = ((k `xor` minBound) .&. negate highest .|. highest) `xor` minBound
  where
    highest = 1 `unsafeShiftL` (63 - countLeadingZeros (k `xor` j))

-- | A branch, unless a child is empty.
bin :: Trie t a => Key -> t -> t -> t
bin !pivot !l !r
  | null l = r
  | null r = l
  | otherwise = fork pivot l r

-- | A branch with these children. It is not copied if they are its own.
rebin :: Trie t a => t -> t -> t -> t
rebin t !l !r = case shape t of
  Fork pivot a b | not (same a l && same b r) -> bin pivot l r
  _ -> t
{-# INLINE rebin #-}

leafMaybe :: Trie t a => Key -> Maybe a -> t
leafMaybe k = maybe nil (leaf k)
{-# INLINE leafMaybe #-}

-- | The leaf that holds a key, or the empty trie.
find :: Trie t a => Key -> t -> t
find !k t = case shape t of
  Fork pivot l r -> find k (if k < pivot then l else r)
  Leaf j _ | j == k -> t
  _ -> nil

minLeaf, maxLeaf :: Trie t a => t -> t
minLeaf t = case shape t of Fork _ l _ -> minLeaf l; _ -> t
maxLeaf t = case shape t of Fork _ _ r -> maxLeaf r; _ -> t

-- | Replaces the first or the last leaf, by one with the same key or by nothing.
editMin, editMax :: Trie t a => (Key -> a -> t) -> t -> t
editMin change = go
  where
    go t = case shape t of Fork pivot l r -> bin pivot (go l) r; Leaf k x -> change k x; Empty -> t
editMax change = go
  where
    go t = case shape t of Fork pivot l r -> bin pivot l (go r); Leaf k x -> change k x; Empty -> t
{-# INLINE editMin #-}
{-# INLINE editMax #-}

-- | The last leaf whose key is at most this one, and the first whose key is at least it.
floorLeaf, ceilingLeaf :: Trie t a => Key -> t -> t
floorLeaf !k = go nil
  where
    go !before t = case shape t of
      Fork pivot l r
        | outside k pivot -> maxLeaf (if k < pivot then before else t)
        | otherwise -> if k < pivot then go before l else go l r
      Leaf j _ | j <= k -> t
      _ -> maxLeaf before
ceilingLeaf !k = go nil
  where
    go !after t = case shape t of
      Fork pivot l r
        | outside k pivot -> minLeaf (if k < pivot then t else after)
        | otherwise -> if k < pivot then go r l else go after r
      Leaf j _ | j >= k -> t
      _ -> minLeaf after

-- | Replaces the leaf that holds a key, given with its value; or adds one for the key if there is none.
-- What is put in is a leaf with that key, or empty.
edit :: Trie t a => (t -> a -> t) -> (Key -> t) -> Key -> t -> t
edit present absent !k = go
  where
    go t = case shape t of
      Fork pivot l r
        | outside k pivot -> link k (absent k) pivot t
        | k < pivot -> let !new = go l in if same l new then t else if null new then r else fork pivot new r
        | otherwise -> let !new = go r in if same r new then t else if null new then l else fork pivot l new
      Leaf j x -> if j == k then present t x else link k (absent k) j t
      Empty -> absent k
{-# INLINE edit #-}

-- | What is below a key, the leaf that holds it (or the empty trie), and what is above.
data Split t = Split !t !t !t

split :: Trie t a => Key -> t -> Split t
split !k t = case shape t of
  Fork pivot l r
    | outside k pivot -> whole pivot
    | k < pivot, Split a found b <- split k l -> Split a found (bin pivot b r)
    | Split a found b <- split k r -> Split (bin pivot l a) found b
  Leaf j _ -> if j == k then Split nil t nil else whole j
  Empty -> Split t t t
  where
    whole j = if k < j then Split nil nil t else Split t nil nil

-- | Combines two tries, with effects in the order of the keys: one function for a key of both, and
-- one each for a subtrie that only the first or only the second has.
mergeBy ::
  (Applicative f, Trie t a, Trie u b, Trie v c) =>
  (Key -> a -> b -> f (Maybe c)) -> (t -> f v) -> (u -> f v) -> t -> u -> f v
mergeBy both onlyLeft onlyRight = go
  where
    go t u = case shape t of
      Fork p l r -> case shape u of
        Fork q a b -> if p == q then bin p <$> go l a <*> go r b else uneven t p u q
        Leaf j _ -> uneven t p u j
        Empty -> onlyLeft t
      Leaf k x -> case shape u of
        Fork q _ _ -> uneven t k u q
        Leaf j y -> if k == j then leafMaybe k <$> both k x y else uneven t k u j
        Empty -> onlyLeft t
      Empty -> onlyRight u
    uneven t !k u !j
      | level t > level u, Fork _ l r <- shape t, not (outside j k) =
          if j < k then bin k <$> go l u <*> onlyLeft r else bin k <$> onlyLeft l <*> go r u
      | level u > level t, Fork _ a b <- shape u, not (outside k j) =
          if k < j then bin j <$> go t a <*> onlyRight b else bin j <$> onlyRight a <*> go t b
      | k < j = (\a b -> link k a j b) <$> onlyLeft t <*> onlyRight u
      | otherwise = (\b a -> link k a j b) <$> onlyRight u <*> onlyLeft t
{-# INLINE mergeBy #-}

-- | The pivot or key at the top of a trie, and the bit on which it branches.
position, level :: Trie t a => t -> Int
position t = case shape t of Fork pivot _ _ -> pivot; Leaf k _ -> k; Empty -> 0
level t = case shape t of Fork pivot _ _ -> countTrailingZeros pivot; _ -> -1

-- | Tries with the same keys have the same shape.
equalBy :: (Trie t a, Trie u b) => (a -> b -> Bool) -> t -> u -> Bool
equalBy equal = go
  where
    go t u = case (shape t, shape u) of
      (Fork p l r, Fork q a b) -> p == q && go l a && go r b
      (Leaf k x, Leaf j y) -> k == j && equal x y
      (Empty, Empty) -> True
      _ -> False
{-# INLINE equalBy #-}

mapMaybeWithKey :: (Trie t a, Trie u b) => (Key -> a -> Maybe b) -> t -> u
mapMaybeWithKey f = go
  where
    go t = case shape t of Fork pivot l r -> bin pivot (go l) (go r); Leaf k x -> leafMaybe k (f k x); Empty -> nil
{-# INLINE mapMaybeWithKey #-}

-- | Shares the parts that are kept whole.
filterWithKey :: Trie t a => (Key -> a -> Bool) -> t -> t
filterWithKey test = go
  where
    go t = case shape t of Fork _ l r -> rebin t (go l) (go r); Leaf k x | test k x -> t; _ -> nil
{-# INLINE filterWithKey #-}

foldrWithKey, foldrWithKey' :: Trie t a => (Key -> a -> b -> b) -> b -> t -> b
foldrWithKey f = go
  where
    go z t = case shape t of Fork _ l r -> go (go z r) l; Leaf k x -> f k x z; Empty -> z
foldrWithKey' f = go
  where
    go !z t = case shape t of Fork _ l r -> go (go z r) l; Leaf k x -> f k x z; Empty -> z
{-# INLINE foldrWithKey #-}
{-# INLINE foldrWithKey' #-}

foldlWithKey, foldlWithKey' :: Trie t a => (b -> Key -> a -> b) -> b -> t -> b
foldlWithKey f = go
  where
    go z t = case shape t of Fork _ l r -> go (go z l) r; Leaf k x -> f z k x; Empty -> z
foldlWithKey' f = go
  where
    go !z t = case shape t of Fork _ l r -> go (go z l) r; Leaf k x -> f z k x; Empty -> z
{-# INLINE foldlWithKey #-}
{-# INLINE foldlWithKey' #-}

splitRoot :: Trie t a => t -> [t]
splitRoot t = case shape t of Fork _ l r -> [l, r]; Leaf _ _ -> [t]; Empty -> []

-- | A trie under construction from ascending keys: its last part, and before that finished tries, each
-- with the pivot of the branch that will join it to what follows.
data Building t = Building !t !(Pending t)

data Pending t = Done | Pending !Key !t !(Pending t)

-- | Adds a leaf above all the others. A branch is closed as soon as a key falls outside it.
push :: Trie t a => Building t -> t -> Building t
push (Building final stack) !new = if null final then Building new stack else close final stack
  where
    !k = position new
    close !r (Pending pivot l below) | outside k pivot = close (fork pivot l r) below
    close t below = Building new (Pending (pivotBetween k (position t)) t below)

built :: Trie t a => Building t -> t
built (Building r (Pending pivot l below)) = built (Building (fork pivot l r) below)
built (Building t Done) = t

picture :: Trie t a => (Key -> a -> String) -> t -> Picture
picture label t = case shape t of
  Fork _ l r -> Branch "*" (picture label l) (picture label r)
  Leaf k x -> Label (' ' : label k x)
  Empty -> Blank
