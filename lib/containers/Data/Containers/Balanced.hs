{-# LANGUAGE FunctionalDependencies #-}

-- | Weight-balanced search trees: all that @Set@ and @Map@ have in common.
--
-- No subtree is more than three times the size of its sibling, once the two hold two entries. An
-- entry is passed around as the node that holds it, whose own children are then ignored.
module Data.Containers.Balanced where

import Data.Containers.Sharing (same)
import Prelude hiding (drop, filter, null, splitAt, take)

data Shape t = Leaf | Fork !t !t

class Tree k t | t -> k where
  tip :: t
  size :: t -> Int
  shape :: t -> Shape t
  -- | The key of a node.
  key :: t -> k
  -- | The entry of a node, with a new size and new children.
  rebuild :: t -> Int -> t -> t -> t

-- | Two trees, both built.
data Halves t = Halves !t !t

-- | What is below a key, the node that holds it (or a tip), and what is above.
data Split t = Split !t !t !t

pair :: Halves t -> (t, t)
pair (Halves l r) = (l, r)

null :: Tree k t => t -> Bool
null t = case shape t of
  Leaf -> True
  Fork _ _ -> False

-- | A node whose children are in balance.
bin :: Tree k t => t -> t -> t -> t
bin e l r = rebuild e (size l + size r + 1) l r
{-# INLINE bin #-}

-- | How many times larger than its sibling a subtree may be.
delta :: Int
delta = 3

outweighs :: Int -> Int -> Bool
outweighs a b = a > delta * b && a + b > 1
{-# INLINE outweighs #-}

-- | A node whose children are at most one insertion or deletion out of balance.
balance :: Tree k t => t -> t -> t -> t
balance !e !l !r
  | size l `outweighs` size r, Fork outer inner <- shape l = case shape inner of
      Fork a b | size inner >= 2 * size outer -> bin inner (bin l outer a) (bin e b r)
      _ -> bin l outer (bin e inner r)
  | size r `outweighs` size l, Fork inner outer <- shape r = case shape inner of
      Fork a b | size inner >= 2 * size outer -> bin inner (bin e l a) (bin r b outer)
      _ -> bin r (bin e l inner) outer
  | otherwise = bin e l r
{-# NOINLINE balance #-}

-- | A node with one child replaced, by a tree that is at most one entry larger or smaller. The size of
-- the other child follows from the sizes at hand, so its memory is not touched.
withLeft, withRight :: Tree k t => t -> t -> t
withLeft !t !new = case shape t of
  Fork l r | not (same l new) -> weighed t (size new) new (size t - 1 - size l) r
  _ -> t
withRight !t !new = case shape t of
  Fork l r | not (same r new) -> weighed t (size t - 1 - size r) l (size new) new
  _ -> t

weighed :: Tree k t => t -> Int -> t -> Int -> t -> t
weighed e m l n r = if m `outweighs` n || n `outweighs` m then balance e l r else rebuild e (m + n + 1) l r
{-# INLINE weighed #-}

-- | Replaces the node that holds a key, or the tip where it would be, by a tree that is at most one
-- entry larger or smaller.
edit :: (Tree k t, Ord k) => (t -> t) -> k -> t -> t
edit change !k = go
  where
    go t = case shape t of
      Fork l r -> case compare k (key t) of
        LT -> withLeft t (go l)
        GT -> withRight t (go r)
        EQ -> change t
      Leaf -> change t
{-# INLINE edit #-}

-- | An entry between two trees of any sizes.
link :: Tree k t => t -> t -> t -> t
link !e !l !r
  | size l `outweighs` size r, Fork a b <- shape l = balance l a (link e b r)
  | size r `outweighs` size l, Fork a b <- shape r = balance r (link e l a) b
  | otherwise = bin e l r

-- | Two trees of any sizes, the first wholly below the second.
append :: Tree k t => t -> t -> t
append !l !r
  | null l = r
  | null r = l
  | size l > size r = link (maxNode l) (deleteMax l) r
  | otherwise = link (minNode r) l (deleteMin r)

-- | 'link', or 'append' if the entry is a tip.
linkMaybe :: Tree k t => t -> t -> t -> t
linkMaybe e l r = if null e then append l r else link e l r

-- | A node with these children, which hold only entries of its own children.
shrunk :: Tree k t => t -> t -> t -> t
shrunk t l r = if size l + size r + 1 == size t then t else link t l r

minNode, maxNode, deleteMin, deleteMax :: Tree k t => t -> t
minNode t = case shape t of
  Fork l _ | not (null l) -> minNode l
  _ -> t
maxNode t = case shape t of
  Fork _ r | not (null r) -> maxNode r
  _ -> t
deleteMin t = case shape t of
  Leaf -> t
  Fork l r -> if null l then r else withLeft t (deleteMin l)
deleteMax t = case shape t of
  Leaf -> t
  Fork l r -> if null r then l else withRight t (deleteMax r)

-- | The node that holds a key, or a tip.
find :: (Tree k t, Ord k) => k -> t -> t
find !k t = case shape t of
  Leaf -> t
  Fork l r -> case compare k (key t) of
    LT -> find k l
    GT -> find k r
    EQ -> t

-- | The first node whose key passes a test that only turns from false to true, or a tip.
firstWhere :: Tree k t => (k -> Bool) -> t -> t
firstWhere test = go tip
  where
    go !best t = case shape t of
      Leaf -> best
      Fork l r -> if test (key t) then go t l else go best r
{-# INLINE firstWhere #-}

-- | The last node whose key passes a test that only turns from true to false, or a tip.
lastWhere :: Tree k t => (k -> Bool) -> t -> t
lastWhere test = go tip
  where
    go !best t = case shape t of
      Leaf -> best
      Fork l r -> if test (key t) then go t r else go best l
{-# INLINE lastWhere #-}

delete :: (Tree k t, Ord k) => k -> t -> t
delete k t = edit (\found -> case shape found of Leaf -> found; Fork l r -> append l r) k t

split :: (Tree k t, Ord k) => k -> t -> Split t
split !k t = case shape t of
  Leaf -> Split t t t
  Fork l r -> case compare k (key t) of
    LT | Split a found b <- split k l -> Split a found (shrunk t b r)
    GT | Split a found b <- split k r -> Split (shrunk t l a) found b
    EQ -> Split l t r

-- | Prefers the entries of the first tree.
union :: (Tree k t, Ord k) => t -> t -> t
union t u = case shape t of
  Leaf -> u
  Fork l r
    | null u -> t
    | size u == 1 -> edit (\found -> if null found then u else found) (key u) t
    | Split a _ b <- split (key t) u -> shrunk t (union l a) (union r b)

-- | The entries of the first tree whose keys are in the second, or those whose keys are not.
intersection, difference :: (Tree k t, Tree k u, Ord k) => t -> u -> t
intersection t u = case shape t of
  Fork l r | not (null u), Split a found b <- split (key t) u ->
    (if null found then append else shrunk t) (intersection l a) (intersection r b)
  _ -> tip
difference t u = case shape u of
  Fork l r | not (null t), Split a _ b <- split (key u) t ->
    let a' = difference a l
        b' = difference b r
     in if size a' + size b' == size t then t else append a' b'
  _ -> t

disjoint :: (Tree k t, Tree k u, Ord k) => t -> u -> Bool
disjoint t u = case shape t of
  Fork l r | not (null u), Split a found b <- split (key t) u ->
    null found && disjoint l a && disjoint r b
  _ -> True

-- | Whether every node of the first tree has one in the second that it passes the test with.
isSubsetBy :: (Tree k t, Tree k u, Ord k) => (t -> u -> Bool) -> t -> u -> Bool
isSubsetBy test t u = case shape t of
  Leaf -> True
  Fork l r
    | size t > size u -> False
    | Split a found b <- split (key t) u ->
        not (null found) && test t found && isSubsetBy test l a && isSubsetBy test r b

filter :: Tree k t => (t -> Bool) -> t -> t
filter test t = case shape t of
  Leaf -> t
  Fork l r -> (if test t then shrunk t else append) (filter test l) (filter test r)

partition :: Tree k t => (t -> Bool) -> t -> Halves t
partition test t = case shape t of
  Leaf -> Halves t t
  Fork l r | Halves a b <- partition test l, Halves c d <- partition test r ->
    if test t then Halves (shrunk t a c) (append b d) else Halves (append a c) (shrunk t b d)

-- | How many keys pass a test that only turns from true to false.
rank :: Tree k t => (k -> Bool) -> t -> Int
rank test t = case shape t of
  Leaf -> 0
  Fork l r -> if test (key t) then size l + 1 + rank test r else rank test l

lookupIndex :: (Tree k t, Ord k) => k -> t -> Maybe Int
lookupIndex k t = if null (find k t) then Nothing else Just $! rank (< k) t

-- | The node at a position, or a tip.
nodeAt :: Tree k t => Int -> t -> t
nodeAt !i t = case shape t of
  Fork l r
    | i < size l -> nodeAt i l
    | i > size l -> nodeAt (i - size l - 1) r
  _ -> t

take, drop :: Tree k t => Int -> t -> t
take !n t = case shape t of
  Fork l r
    | n <= size l -> take n l
    | n < size t -> link t l (take (n - size l - 1) r)
  _ -> t
drop !n t = case shape t of
  Fork l r
    | n > size l -> drop (n - size l - 1) r
    | n > 0 -> link t (drop n l) r
  _ -> t

splitAt :: Tree k t => Int -> t -> (t, t)
splitAt n t = pair (Halves (take n t) (drop n t))

splitRoot :: Tree k t => t -> [t]
splitRoot t = case shape t of
  Leaf -> []
  Fork l r -> [l, bin t tip tip, r]

-- | A tree under construction. While keys ascend it is a stack of perfect trees, each with the entry
-- that follows it, and adding one takes amortised constant time.
data Building t = Bottom | Push !t !t !(Building t) | Unordered !t

-- | Adds a tree of one entry, whose key is above all the others.
push :: Tree k t => Building t -> t -> Building t
push stack !new = carry stack tip
  where
    carry (Push e l below) !r | size l == size r = carry below (if null r then e else bin e l r)
    carry below l = Push new l below

-- | Adds a tree of one entry with any key. It replaces an entry with an equal key.
add :: (Tree k t, Ord k) => Building t -> t -> Building t
add stack !new = case stack of
  Bottom -> push stack new
  Push e _ _ | key e < key new -> push stack new
  _ -> Unordered (edit replace (key new) (built stack))
  where
    replace old = case shape old of Leaf -> new; Fork l r -> rebuild new (size old) l r

built :: Tree k t => Building t -> t
built (Unordered t) = t
built stack = go stack tip
  where
    go (Push e l below) !r = go below (link e l r)
    go _ t = t

-- | The nodes whose entries and right children are still to come.
data Path t = End | Path !t !(Path t)

descend :: Tree k t => t -> Path t -> Path t
descend t !path = case shape t of Leaf -> path; Fork l _ -> descend l (Path t path)

-- | Compares the entries of two trees in order, as lists would be.
compareBy :: (Tree k t, Tree j u) => (t -> u -> Ordering) -> t -> u -> Ordering
compareBy order first second = go (descend first End) (descend second End)
  where
    go (Path t ts) (Path u us) = order t u <> go (next t ts) (next u us)
    go End End = EQ
    go End _ = LT
    go _ End = GT
    next :: Tree i v => v -> Path v -> Path v
    next node path = case shape node of Fork _ r -> descend r path; Leaf -> path
{-# INLINE compareBy #-}

equalBy :: (Tree k t, Tree j u) => (t -> u -> Bool) -> t -> u -> Bool
equalBy equal t u = size t == size u && compareBy (\a b -> if equal a b then EQ else LT) t u == EQ
{-# INLINE equalBy #-}

-- | Whether every size and balance is right.
balanced :: Tree k t => t -> Bool
balanced t = case shape t of
  Leaf -> True
  Fork l r ->
    size t == size l + size r + 1 && not (size l `outweighs` size r || size r `outweighs` size l) && balanced l && balanced r

-- | Whether it is balanced, and the keys ascend.
valid :: (Tree k t, Ord k) => t -> Bool
valid t = balanced t && and (zipWith (<) keys (tail keys))
  where
    keys = [key (nodeAt i t) | i <- [0 .. size t - 1]]
