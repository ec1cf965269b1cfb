-- | Replacing, inserting and deleting at a position of a finger tree, along one path.
module Data.Sequence.Edit (adjust, insert, delete) where

import Data.Sequence.FingerTree

-- | Replaces the leaf at a position, which must be in the tree.
adjust :: (a -> Node a) -> Int -> Tree a -> Tree a
adjust change = inTree
  where
    inTree !i tree = case tree of
      Deep n l m r
        | i < digitSize l -> Deep n (inDigit i l) m r
        | i < n - digitSize r -> let !m' = inTree (i - digitSize l) m in Deep n l m' r
        | otherwise -> Deep n l m (inDigit (i - n + digitSize r) r)
      Single a -> Single (inNode i a)
      Nil -> Nil
    inDigit !i digit = case locate i digit of
      Place found j -> splice found 1 (One (inNode j (nth found digit))) digit
    inNode !i node = case node of
      Leaf x -> change x
      Node2 n a b -> if i < weight a then Node2 n (inNode i a) b else Node2 n a (inNode (i - weight a) b)
      Node3 n a b c
        | i < weight a -> Node3 n (inNode i a) b c
        | i < weight a + weight b -> Node3 n a (inNode (i - weight a) b) c
        | otherwise -> Node3 n a b (inNode (i - weight a - weight b) c)
{-# INLINE adjust #-}

-- | A node that has grown by a leaf, which may have split it in two.
data Grown a = Whole !(Node a) | Halved !(Node a) !(Node a)

-- | Puts a leaf before a position, which must be in the tree.
insert :: Int -> Node a -> Tree a -> Tree a
insert position !new = inTree position
  where
    inTree !i tree = case tree of
      Deep n l m r
        | i < digitSize l -> inDigit i l (\l' -> Deep (n + 1) l' m r) (\a b c d e -> Deep (n + 1) (Two a b) (cons (node3 c d e) m) r)
        | i < n - digitSize r -> let !m' = inTree (i - digitSize l) m in Deep (n + 1) l m' r
        | otherwise ->
            inDigit (i - n + digitSize r) r (Deep (n + 1) l m) (\a b c d e -> Deep (n + 1) l (snoc m (node3 a b c)) (Two d e))
      Single a -> case inNode i a of Whole b -> Single b; Halved b c -> fromDigit (Two b c)
      Nil -> Single new
    inDigit i digit fits overflows = case locate i digit of
      Place found j -> case inNode j (nth found digit) of
        Whole a -> fits (splice found 1 (One a) digit)
        Halved a b
          | count digit < 4 -> fits (tabulate (count digit + 1) node)
          | !p <- node 0, !q <- node 1, !r <- node 2, !s <- node 3, !t <- node 4 -> overflows p q r s t
          where
            node k | k < found = nth k digit | k == found = a | k == found + 1 = b | otherwise = nth (k - 1) digit
    inNode !i node = case node of
      Leaf _ -> Halved new node
      Node2 n a b
        | i < weight a -> grow i a (\p -> Whole (Node2 (n + 1) p b)) (\p q -> Whole (Node3 (n + 1) p q b))
        | otherwise -> grow (i - weight a) b (Whole . Node2 (n + 1) a) (\p q -> Whole (Node3 (n + 1) a p q))
      Node3 n a b c
        | i < weight a -> grow i a (\p -> Whole (Node3 (n + 1) p b c)) (\p q -> halves p q b c)
        | i < weight a + weight b -> grow (i - weight a) b (\p -> Whole (Node3 (n + 1) a p c)) (\p q -> halves a p q c)
        | otherwise -> grow (i - weight a - weight b) c (Whole . Node3 (n + 1) a b) (halves a b)
    grow i node whole halved = case inNode i node of Whole a -> whole a; Halved a b -> halved a b
    {-# INLINE grow #-}
    halves a b c d = Halved (node2 a b) (node2 c d)

-- | What is left of a node that has lost a leaf: a node of the same height, or a lone child, or nothing
-- if the node was that leaf.
data Shrunk a = Intact !(Node a) | Orphan !(Node a) | Gone

-- | Removes the leaf at a position, which must be in the tree.
delete :: Int -> Tree a -> Tree a
delete position whole = case inTree position whole of Kept t -> t; Collapsed _ -> Nil
  where
    inTree !i tree = case tree of
      Deep n l m r
        | i < digitSize l -> Kept $ case l of
            One a | Orphan o <- inNode i a -> onFirst o (refillLeft (n - weight a) m r)
            _ -> case inDigit i l of Zero -> refillLeft (n - 1) m r; l' -> Deep (n - 1) l' m r
        | i < n - digitSize r -> Kept $ case inTree (i - digitSize l) m of
            Kept m' -> Deep (n - 1) l m' r
            Collapsed a -> append (fromDigit l) (One a) (fromDigit r)
        | j <- i - n + digitSize r -> Kept $ case r of
            One a | Orphan o <- inNode j a -> onLast (refillRight (n - weight a) l m) o
            _ -> case inDigit j r of Zero -> refillRight (n - 1) l m; r' -> Deep (n - 1) l m r'
      Single a -> case inNode i a of Intact b -> Kept (Single b); Orphan o -> Collapsed o; Gone -> Kept Nil
      Nil -> Kept Nil
    onFirst o t = case viewLeft t of
      View a rest -> case before o a of Whole p -> cons p rest; Halved p q -> cons p (cons q rest)
      None -> noElement
    onLast t o = case viewRight t of
      View a rest -> case after a o of Whole p -> snoc rest p; Halved p q -> snoc (snoc rest p) q
      None -> noElement

    -- An orphan joins a neighbour, so the digit must have one.
    inDigit i digit = case locate i digit of
      Place k j -> case inNode j (nth k digit) of
        Intact a -> splice k 1 (One a) digit
        Gone -> splice k 1 Zero digit
        Orphan o
          | k > 0 -> splice (k - 1) 2 (grown (after (nth (k - 1) digit) o)) digit
          | otherwise -> splice k 2 (grown (before o (nth 1 digit))) digit
    grown result = case result of Whole a -> One a; Halved a b -> Two a b

    inNode !i node = case node of
      Leaf _ -> Gone
      _ -> case inDigit i (children node) of
        Three a b c -> Intact (Node3 (weight node - 1) a b c)
        Two a b -> Intact (Node2 (weight node - 1) a b)
        left -> Orphan (nth 0 left)

    before o node = case children node of
      Three a b c -> Halved (node2 o a) (node2 b c)
      two -> Whole (node3 o (nth 0 two) (nth 1 two))
    after node o = case children node of
      Three a b c -> Halved (node2 a b) (node2 c o)
      two -> Whole (node3 (nth 0 two) (nth 1 two) o)

-- | A tree that has lost a leaf. That of one node may collapse to a node of the level above it.
data Remains a = Kept !(Tree a) | Collapsed !(Node a)

-- | From a number on, replaces so many nodes of a digit by others. At most four must result.
splice :: Int -> Int -> Digit a -> Digit a -> Digit a
splice !from !removed !new !digit = tabulate (count digit - removed + added) node
  where
    added = count new
    node k
      | k < from = nth k digit
      | k < from + added = nth (k - from) new
      | otherwise = nth (k - added + removed) digit
{-# INLINE splice #-}
