-- | 2-3 finger trees annotated with sizes (Hinze and Paterson, 2006).
--
-- All the nodes of one level have the same height, one more than those of the level above. The types
-- don't say so, which keeps every function monomorphic. The middle of a tree is lazy: that is what
-- makes the ends take amortised constant time, even when a tree is used more than once.
module Data.Sequence.FingerTree where

data Node a = Leaf a | Node2 !Int !(Node a) !(Node a) | Node3 !Int !(Node a) !(Node a) !(Node a)
  deriving (Functor, Foldable, Traversable)

-- | No digit of a tree is 'Zero', which stands for what a split leaves on one side.
data Digit a
  = Zero
  | One !(Node a)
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
digitSize Zero = 0
digitSize (One a) = weight a
digitSize (Two a b) = weight a + weight b
digitSize (Three a b c) = weight a + weight b + weight c
digitSize (Four a b c d) = weight a + weight b + weight c + weight d

size :: Tree a -> Int
size Nil = 0
size (Single a) = weight a
size (Deep n _ _ _) = n

node2 :: Node a -> Node a -> Node a
node2 a b = Node2 (weight a + weight b) a b

node3 :: Node a -> Node a -> Node a -> Node a
node3 a b c = Node3 (weight a + weight b + weight c) a b c

deep :: Digit a -> Tree a -> Digit a -> Tree a
deep l m r = Deep (digitSize l + size m + digitSize r) l m r

-- | Folds over the nodes of a digit, from the left.
foldDigit :: (b -> Node a -> b) -> b -> Digit a -> b
foldDigit f !z digit = case digit of
  Zero -> z
  One a -> f z a
  Two a b -> z `on` a `on` b
  Three a b c -> z `on` a `on` b `on` c
  Four a b c d -> z `on` a `on` b `on` c `on` d
  where
    on !state = f state
{-# INLINE foldDigit #-}

count :: Digit a -> Int
count = foldDigit (\n _ -> n + 1) 0

-- | The node with a number, which the digit must have.
nth :: Int -> Digit a -> Node a
nth !i digit = case digit of
  One a -> a
  Two a b -> if i == 0 then a else b
  Three a b c -> case i of 0 -> a; 1 -> b; _ -> c
  Four a b c d -> case i of 0 -> a; 1 -> b; 2 -> c; _ -> d
  Zero -> noElement

-- | So many nodes, at most four, each a function of its number.
tabulate :: Int -> (Int -> Node a) -> Digit a
tabulate n node = case n of
  0 -> Zero
  1 -> One (node 0)
  2 -> Two (node 0) (node 1)
  3 -> Three (node 0) (node 1) (node 2)
  _ -> Four (node 0) (node 1) (node 2) (node 3)
{-# INLINE tabulate #-}

noElement :: a
noElement = errorWithoutStackTrace "Data.Sequence: no element"

-- | The children of a node. A leaf stands for itself.
children :: Node a -> Digit a
children (Node2 _ a b) = Two a b
children (Node3 _ a b c) = Three a b c
children a = One a

cons :: Node a -> Tree a -> Tree a
cons !a Nil = Single a
cons a (Single b) = Deep (weight a + weight b) (One a) Nil (One b)
cons a (Deep n l m r) = case l of
  Zero -> grown (One a) m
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
  Zero -> grown m (One a)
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
  Zero -> None
  One a -> View a (refillLeft (n - weight a) m r)
  Two a b -> shrunk a (One b)
  Three a b c -> shrunk a (Two b c)
  Four a b c d -> shrunk a (Three b c d)
  where
    shrunk a l' = View a (Deep (n - weight a) l' m r)
viewRight Nil = None
viewRight (Single a) = View a Nil
viewRight (Deep n l m r) = case r of
  Zero -> None
  One a -> View a (refillRight (n - weight a) l m)
  Two b a -> shrunk a (One b)
  Three c b a -> shrunk a (Two c b)
  Four d c b a -> shrunk a (Three d c b)
  where
    shrunk a r' = View a (Deep (n - weight a) l m r')

fromDigit :: Digit a -> Tree a
fromDigit digit = case digit of
  Zero -> Nil
  One a -> Single a
  Two a b -> deep (One a) Nil (One b)
  Three a b c -> deep (Two a b) Nil (One c)
  Four a b c d -> deep (Two a b) Nil (Two c d)

-- | A tree of this size that has lost its left digit.
refillLeft :: Int -> Tree a -> Digit a -> Tree a
refillLeft !n m r = case viewLeft m of
  None -> fromDigit r
  View a m' -> Deep n (children a) m' r

refillRight :: Int -> Digit a -> Tree a -> Tree a
refillRight !n l m = case viewRight m of
  None -> fromDigit l
  View a m' -> Deep n l m' (children a)

-- | Two trees, with some nodes between them.
append :: Tree a -> Digit a -> Tree a -> Tree a
append Nil between u = foldr (\i -> cons (nth i between)) u [0 .. count between - 1]
append t between Nil = foldDigit snoc t between
append (Single a) between u = cons a (append Nil between u)
append t between (Single a) = snoc (append t between Nil) a
append (Deep m l t r) between (Deep n l' u r') =
  let !middle = append t (regroup r between l') u in Deep (m + digitSize between + n) l middle r'

-- | Two to twelve nodes, as the fewest nodes of the next level. Those with three children come first.
regroup :: Digit a -> Digit a -> Digit a -> Digit a
regroup left middle right = tabulate parents parent
  where
    !inLeft = count left
    !beforeRight = inLeft + count middle
    !total = beforeRight + count right
    !parents = (total + 2) `quot` 3
    !triples = total - 2 * parents
    parent j
      | j < triples = node3 (child (3 * j)) (child (3 * j + 1)) (child (3 * j + 2))
      | otherwise = node2 (child (2 * j + triples)) (child (2 * j + triples + 1))
    child i
      | i < inLeft = nth i left
      | i < beforeRight = nth (i - inLeft) middle
      | otherwise = nth (i - beforeRight) right

-- | The leaf at a position, which must be in the tree.
index :: Int -> Tree a -> Node a
index !i tree = case tree of
  Deep n l m r
    | i < digitSize l -> inDigit i l
    | i < n - digitSize r -> index (i - digitSize l) m
    | otherwise -> inDigit (i - n + digitSize r) r
  Single a -> inNode i a
  Nil -> noElement
  where
    inDigit !j digit = case digit of
      Zero -> noElement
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

-- | The number of a node in its digit, and a position within that node.
data Place = Place !Int !Int

locate :: Int -> Digit a -> Place
locate position !digit = go 0 position
  where
    go !k !i = let w = weight (nth k digit) in if i < w then Place k i else go (k + 1) (i - w)

-- | Splits around the node that holds a position, which must be in the tree.
split :: Int -> Tree a -> Split a
split !i tree = case tree of
  Deep n l m r
    | i < digitSize l, Cut before a after <- cut i l -> Split (fromDigit before) a (withLeft after m r)
    | i >= n - digitSize r, Cut before a after <- cut (i - n + digitSize r) r -> Split (withRight l m before) a (fromDigit after)
    | Split ml parent mr <- split (i - digitSize l) m, Cut before a after <- cut (i - digitSize l - size ml) (children parent) ->
        Split (withRight l ml before) a (withLeft after mr r)
  Single a -> Split Nil a Nil
  Nil -> noElement
  where
    withLeft Zero m r = refillLeft (size m + digitSize r) m r
    withLeft l m r = deep l m r
    withRight l m Zero = refillRight (digitSize l + size m) l m
    withRight l m r = deep l m r

data Cut a = Cut !(Digit a) !(Node a) !(Digit a)

cut :: Int -> Digit a -> Cut a
cut i digit = case locate i digit of
  Place k _ -> Cut (tabulate k (`nth` digit)) (nth k digit) (tabulate (count digit - k - 1) (\j -> nth (k + 1 + j) digit))

-- | This many copies of a node, in logarithmic time and space.
copies :: Int -> Node a -> Tree a
copies n a = ofNodes n (const a) (\rest _ -> copies rest (node3 a a a))

-- | So many elements, each a function of its position. The middle is built on demand.
generate :: Int -> (Int -> a) -> Tree a
generate total element = go total 1 0
  where
    go n !w !start = ofNodes n (\i -> node w (start + i * w)) (\rest skipped -> go rest (3 * w) (start + skipped * w))
    node 1 !at = Leaf (element at)
    node w at = let part = w `quot` 3 in Node3 w (node part at) (node part (at + part)) (node part (at + 2 * part))

-- | So many nodes of one weight. The second function makes the middle, from its number of full nodes
-- and the number of nodes before it.
ofNodes :: Int -> (Int -> Node a) -> (Int -> Int -> Tree a) -> Tree a
ofNodes n node middle
  | n <= 4 = fromDigit (tabulate n node)
  | otherwise = Deep (n * weight final) (tabulate before node) (middle ((n - 2) `quot` 3) before) (One final)
  where
    before = 1 + (n - 2) `rem` 3
    final = node (n - 1)

-- | Three elements at a time go straight to the middle.
fromList :: [a] -> Tree a
fromList [] = Nil
fromList [x] = Single (Leaf x)
fromList (first : others) = go Nil others
  where
    go !m (a : b : c : rest@(_ : _)) = go (snoc m (Node3 3 (Leaf a) (Leaf b) (Leaf c))) rest
    go m final = deep (One (Leaf first)) m $ case final of
      [a, b, c] -> Three (Leaf a) (Leaf b) (Leaf c)
      [a, b] -> Two (Leaf a) (Leaf b)
      a : _ -> One (Leaf a)
      [] -> Zero

mirror :: Tree a -> Tree a
mirror tree = case tree of
  Deep n l m r -> Deep n (digit r) (mirror m) (digit l)
  Single a -> Single (node a)
  Nil -> Nil
  where
    digit d = tabulate (count d) (\i -> node (nth (count d - 1 - i) d))
    node (Node2 n a b) = Node2 n (node b) (node a)
    node (Node3 n a b c) = Node3 n (node c) (node b) (node a)
    node leaf = leaf

mapWithIndex :: (Int -> a -> b) -> Tree a -> Tree b
mapWithIndex f = tree 0
  where
    tree !_ Nil = Nil
    tree i (Single a) = Single (node i a)
    tree i (Deep n l m r) = Deep n (digit i l) (tree (i + digitSize l) m) (digit (i + n - digitSize r) r)
    digit !i d = tabulate (count d) (\k -> node (i + sum [weight (nth j d) | j <- [0 .. k - 1]]) (nth k d))
    node !i (Leaf x) = Leaf (f i x)
    node i (Node2 n a b) = Node2 n (node i a) (node (i + weight a) b)
    node i (Node3 n a b c) = Node3 n (node i a) (node (i + weight a) b) (node (i + n - weight c) c)
{-# INLINE mapWithIndex #-}

foldrLazily :: (a -> b -> b) -> b -> Tree a -> b
foldrLazily f = flip tree
  where
    tree Nil z = z
    tree (Single a) z = node a z
    tree (Deep _ l m r) z = digit 0 l (tree m (digit 0 r z))
    digit !k d z = if k < count d then node (nth k d) (digit (k + 1) d z) else z
    node (Leaf x) z = f x z
    node (Node2 _ a b) z = node a (node b z)
    node (Node3 _ a b c) z = node a (node b (node c z))
{-# INLINE foldrLazily #-}

foldlStrictly :: (b -> a -> b) -> b -> Tree a -> b
foldlStrictly f = tree
  where
    tree !z Nil = z
    tree z (Single a) = node z a
    tree z (Deep _ l m r) = digit (tree (digit z l) m) r
    digit z d = foldDigit node z d
    node !z (Leaf x) = f z x
    node z (Node2 _ a b) = node (node z a) b
    node z (Node3 _ a b c) = node (node (node z a) b) c
{-# INLINE foldlStrictly #-}
