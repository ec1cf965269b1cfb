{-# LANGUAGE BangPatterns, DeriveTraversable #-}

-- | 2-3 finger trees annotated with sizes (Hinze and Paterson, 2006).
--
-- All the nodes of one level have the same height, one more than those of the level above. The types
-- don't say so, which keeps every function monomorphic. The middle of a tree is lazy: that is what
-- makes the ends take amortised constant time, even when a tree is used more than once.
module Data.Sequence.FingerTree where

import Data.Foldable (foldl')

data Node a = Leaf a | Node2 !Int !(Node a) !(Node a) | Node3 !Int !(Node a) !(Node a) !(Node a)
  deriving (Functor, Foldable, Traversable)

data Digit a
  = One !(Node a)
  | Two !(Node a) !(Node a)
  | Three !(Node a) !(Node a) !(Node a)
  | Four !(Node a) !(Node a) !(Node a) !(Node a)
  deriving (Functor, Foldable, Traversable)

data Tree a = Nil | Single !(Node a) | Deep !Int !(Digit a) (Tree a) !(Digit a)
  deriving (Functor, Foldable, Traversable)

-- | A node at one end, and the rest.
data View a = None | View !(Node a) !(Tree a)

-- | A node, with what is before and after it.
data Split a = Split !(Tree a) !(Node a) !(Tree a)

weight :: Node a -> Int
weight (Leaf _) = 1
weight (Node2 n _ _) = n
weight (Node3 n _ _ _) = n

digitSize :: Digit a -> Int
digitSize (One a) = weight a
digitSize (Two a b) = weight a + weight b
digitSize (Three a b c) = weight a + weight b + weight c
digitSize (Four a b c d) = weight a + weight b + weight c + weight d

size :: Tree a -> Int
size Nil = 0
size (Single a) = weight a
size (Deep n _ _ _) = n

node3 :: Node a -> Node a -> Node a -> Node a
node3 a b c = Node3 (weight a + weight b + weight c) a b c

deep :: Digit a -> Tree a -> Digit a -> Tree a
deep l m r = Deep (digitSize l + size m + digitSize r) l m r

nodes :: Digit a -> [Node a]
nodes (One a) = [a]
nodes (Two a b) = [a, b]
nodes (Three a b c) = [a, b, c]
nodes (Four a b c d) = [a, b, c, d]

-- | The children of a node. A leaf stands for itself.
children :: Node a -> Digit a
children (Node2 _ a b) = Two a b
children (Node3 _ a b c) = Three a b c
children a = One a

cons :: Node a -> Tree a -> Tree a
cons !a Nil = Single a
cons a (Single b) = Deep (weight a + weight b) (One a) Nil (One b)
cons a (Deep n l m r) = case l of
  One b -> grown (Two a b) m
  Two b c -> grown (Three a b c) m
  Three b c d -> grown (Four a b c d) m
  Four b c d e -> m `seq` grown (Two a b) (cons (node3 c d e) m)
  where
    grown l' m' = Deep (n + weight a) l' m' r

snoc :: Tree a -> Node a -> Tree a
snoc Nil !a = Single a
snoc (Single b) a = Deep (weight a + weight b) (One b) Nil (One a)
snoc (Deep n l m r) a = case r of
  One b -> grown m (Two b a)
  Two c b -> grown m (Three c b a)
  Three d c b -> grown m (Four d c b a)
  Four e d c b -> m `seq` grown (snoc m (node3 e d c)) (Two b a)
  where
    grown = Deep (n + weight a) l

viewLeft, viewRight :: Tree a -> View a
viewLeft Nil = None
viewLeft (Single a) = View a Nil
viewLeft (Deep n l m r) = case l of
  One a -> View a (refillLeft (n - weight a) m r)
  Two a b -> shrunk a (One b)
  Three a b c -> shrunk a (Two b c)
  Four a b c d -> shrunk a (Three b c d)
  where
    shrunk a l' = View a (Deep (n - weight a) l' m r)
viewRight Nil = None
viewRight (Single a) = View a Nil
viewRight (Deep n l m r) = case r of
  One a -> View a (refillRight (n - weight a) l m)
  Two b a -> shrunk a (One b)
  Three c b a -> shrunk a (Two c b)
  Four d c b a -> shrunk a (Three d c b)
  where
    shrunk a r' = View a (Deep (n - weight a) l m r')

fromNodes :: [Node a] -> Tree a
fromNodes = foldl' snoc Nil

-- | A tree of this size that has lost its left digit.
refillLeft :: Int -> Tree a -> Digit a -> Tree a
refillLeft !n m r = case viewLeft m of
  None -> fromNodes (nodes r)
  View a m' -> Deep n (children a) m' r

refillRight :: Int -> Digit a -> Tree a -> Tree a
refillRight !n l m = case viewRight m of
  None -> fromNodes (nodes l)
  View a m' -> Deep n l m' (children a)

-- | Two trees, with some nodes between them.
append :: Tree a -> [Node a] -> Tree a -> Tree a
append Nil between t = foldr cons t between
append t between Nil = foldl' snoc t between
append (Single a) between t = foldr cons t (a : between)
append t between (Single a) = snoc (foldl' snoc t between) a
append (Deep _ l m r) between (Deep _ l' m' r') =
  deep l (append m (group (nodes r ++ between ++ nodes l')) m') r'
  where
    group (a : b : c : rest) | length rest /= 1 = node3 a b c : group rest
    group (a : b : rest) = Node2 (weight a + weight b) a b : group rest
    group _ = []

-- | The element at a position, which must be in the tree.
index :: Int -> Tree a -> Node a
index !i tree = case tree of
  Deep n l m r
    | i < digitSize l -> inDigit i l
    | i < n - digitSize r -> index (i - digitSize l) m
    | otherwise -> inDigit (i - n + digitSize r) r
  Single a -> inNode i a
  Nil -> errorWithoutStackTrace "Data.Sequence: no element"
  where
    inDigit !j digit = case digit of
      One a -> inNode j a
      Two a b -> two j a b
      Three a b c -> three j a b c
      Four a b c d -> if j < weight a then inNode j a else three (j - weight a) b c d
    inNode !j node = case node of
      Leaf _ -> node
      Node2 _ a b -> two j a b
      Node3 _ a b c -> three j a b c
    two j a b = if j < weight a then inNode j a else inNode (j - weight a) b
    three j a b c = if j < weight a then inNode j a else two (j - weight a) b c

-- | Replaces the leaf at a position. A position outside the tree changes nothing.
replace :: Int -> Node a -> Tree a -> Tree a
replace !position !new = inTree position
  where
    inTree !i tree = case tree of
      Deep n l m r
        | i < digitSize l -> Deep n (inDigit i l) m r
        | i < n - digitSize r -> let !m' = inTree (i - digitSize l) m in Deep n l m' r
        | otherwise -> Deep n l m (inDigit (i - n + digitSize r) r)
      Single a -> Single (inNode i a)
      Nil -> Nil
    inDigit !i digit = case digit of
      One a -> One (inNode i a)
      Two a b -> Two (inNode i a) (inNode (i - weight a) b)
      Three a b c -> Three (inNode i a) (inNode (i - weight a) b) (inNode (i - weight a - weight b) c)
      Four a b c d | j <- i - weight a - weight b ->
        Four (inNode i a) (inNode (i - weight a) b) (inNode j c) (inNode (j - weight c) d)
    inNode !i node
      | i < 0 || i >= weight node = node
      | otherwise = case node of
          Leaf _ -> new
          Node2 n a b -> Node2 n (inNode i a) (inNode (i - weight a) b)
          Node3 n a b c ->
            Node3 n (inNode i a) (inNode (i - weight a) b) (inNode (i - weight a - weight b) c)

-- | Splits around the node that holds a position, which must be in the tree.
split :: Int -> Tree a -> Split a
split !i tree = case tree of
  Deep n l m r
    | i < digitSize l, (before, a, after) <- among i (nodes l) ->
        Split (fromNodes before) a (withLeft after m r)
    | i >= n - digitSize r, (before, a, after) <- among (i - n + digitSize r) (nodes r) ->
        Split (withRight l m before) a (fromNodes after)
    | Split ml parent mr <- split (i - digitSize l) m,
      (before, a, after) <- among (i - digitSize l - size ml) (nodes (children parent)) ->
        Split (withRight l ml before) a (withLeft after mr r)
  Single a -> Split Nil a Nil
  Nil -> errorWithoutStackTrace "Data.Sequence: no element"
  where
    among j (a : rest)
      | j < weight a = ([], a, rest)
      | (before, found, after) <- among (j - weight a) rest = (a : before, found, after)
    among _ [] = errorWithoutStackTrace "Data.Sequence: no element"
    withLeft ns m r = maybe (refillLeft (size m + digitSize r) m r) (\l -> deep l m r) (digit ns)
    withRight l m ns = maybe (refillRight (digitSize l + size m) l m) (deep l m) (digit ns)
    digit [a] = Just (One a)
    digit [a, b] = Just (Two a b)
    digit [a, b, c] = Just (Three a b c)
    digit _ = Nothing

-- | This many copies of a node, in logarithmic time and space.
copies :: Int -> Node a -> Tree a
copies n a
  | n <= 8 = fromNodes (replicate n a)
  | otherwise = deep left (copies ((n - 2) `quot` 3) (node3 a a a)) (One a)
  where
    left = case (n - 2) `rem` 3 of 0 -> One a; 1 -> Two a a; _ -> Three a a a

foldlStrictly :: (b -> a -> b) -> b -> Tree a -> b
foldlStrictly f = tree
  where
    tree !z Nil = z
    tree z (Single a) = node z a
    tree z (Deep _ l m r) = digit (tree (digit z l) m) r
    digit !z (One a) = node z a
    digit z (Two a b) = node (node z a) b
    digit z (Three a b c) = node (node (node z a) b) c
    digit z (Four a b c d) = node (node (node (node z a) b) c) d
    node !z (Leaf x) = f z x
    node z (Node2 _ a b) = node (node z a) b
    node z (Node3 _ a b c) = node (node (node z a) b) c
{-# INLINE foldlStrictly #-}
