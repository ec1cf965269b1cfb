-- | The list functions of the Prelude, on lists only.
--
-- "GHC.Base" explains fusion. A consumer that is a loop of its own has a rule for 'build' instead
-- of being a 'foldr', so it is a plain loop wherever it does not fuse.
module GHC.List
  ( map, (++), foldr, errorEmptyList, head, tail, last, init, uncons, null, length, (!!), foldl,
    foldl', foldl1, foldl1', foldr1, foldNonEmpty, sum, product, maximum, minimum, and, or, any, all, elem,
    notElem, lookup, filter, reverse, concat, concatMap, scanl, scanl', scanl1, scanr, scanr1,
    iterate, iterate', repeat, replicate, cycle, take, drop, splitAt, takeWhile, dropWhile, span,
    break, zip, zipWith, zip3, zipWith3, unzip, unzip3
  ) where

import GHC.Base
import GHC.Num

infixl 9 !!
infix 4 `elem`, `notElem`

-- | Reports that the named function was given an empty list.
errorEmptyList :: String -> a
errorEmptyList function = errorWithoutStackTrace ("Prelude." ++ function ++ ": empty list")
{-# NOINLINE errorEmptyList #-}

-- * Ends and positions

head :: [a] -> a
head (x : _) = x
head [] = errorEmptyList "head"
{-# INLINE [1] head #-}

tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = errorEmptyList "tail"

last :: [a] -> a
last [] = errorEmptyList "last"
last (first : others) = go first others
  where
    go x [] = x
    go _ (y : ys) = go y ys
{-# NOINLINE [1] last #-}

-- | All but the last element.
init :: [a] -> [a]
init [] = errorEmptyList "init"
init (first : others) = go first others
  where
    go _ [] = []
    go x (y : ys) = x : go y ys

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

null :: [a] -> Bool
null [] = True
null _ = False
{-# INLINE [1] null #-}

length :: [a] -> Int
length xs = lengthFrom 0 xs
{-# INLINE [1] length #-}

lengthFrom :: Int -> [a] -> Int
lengthFrom !count [] = count
lengthFrom count (_ : xs) = lengthFrom (count + 1) xs

-- | The element at a position, counting from zero.
(!!) :: [a] -> Int -> a
list !! position
  | position < 0 = errorWithoutStackTrace "Prelude.!!: negative index"
  | otherwise = go list position
  where
    go :: [b] -> Int -> b
    go [] !_ = errorWithoutStackTrace "Prelude.!!: index too large"
    go (x : xs) n = if n == 0 then x else go xs (n - 1)

-- * Folds

foldl :: (b -> a -> b) -> b -> [a] -> b
foldl step start list = go start list
  where
    go total [] = total
    go total (x : xs) = go (step total x) xs
{-# INLINE [1] foldl #-}

-- | A left fold that evaluates its accumulator at each step.
foldl' :: (b -> a -> b) -> b -> [a] -> b
foldl' step start list = go start list
  where
    go !total [] = total
    go total (x : xs) = go (step total x) xs
{-# INLINE [1] foldl' #-}

foldl1, foldl1', foldr1 :: (a -> a -> a) -> [a] -> a
foldl1 step (x : xs) = foldl step x xs
foldl1 _ [] = errorEmptyList "foldl1"
foldl1' step xs = foldNonEmpty (errorEmptyList "foldl1'") step xs
foldr1 _ [] = errorEmptyList "foldr1"
foldr1 step (first : others) = go first others
  where
    go x [] = x
    go x (y : ys) = step x (go y ys)

sum, product :: Num a => [a] -> a
sum xs = foldl' (+) 0 xs
product xs = foldl' (*) 1 xs
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: Ord a => [a] -> a
maximum xs = foldNonEmpty (errorEmptyList "maximum") max xs
minimum xs = foldNonEmpty (errorEmptyList "minimum") min xs
{-# INLINE maximum #-}
{-# INLINE minimum #-}

-- | A strict left fold that starts from the first element, given the result for an empty list.
foldNonEmpty :: a -> (a -> a -> a) -> [a] -> a
foldNonEmpty none _ [] = none
foldNonEmpty _ step (x : xs) = foldl' step x xs
{-# INLINE [1] foldNonEmpty #-}

data Reduced a = Unstarted | Reduced !a

and, or :: [Bool] -> Bool
and xs = all id xs
or xs = any id xs
{-# INLINE and #-}
{-# INLINE or #-}

any, all :: (a -> Bool) -> [a] -> Bool
any test xs = foldr (\x rest -> test x || rest) False xs
all test xs = foldr (\x rest -> test x && rest) True xs
{-# INLINE any #-}
{-# INLINE all #-}

elem, notElem :: Eq a => a -> [a] -> Bool
elem _ [] = False
elem wanted (x : xs) = wanted == x || elem wanted xs
notElem wanted xs = not (elem wanted xs)
{-# NOINLINE [1] elem #-}

-- | The value paired with the first occurrence of a key.
lookup :: Eq k => k -> [(k, v)] -> Maybe v
lookup _ [] = Nothing
lookup wanted ((key, value) : rest) = if wanted == key then Just value else lookup wanted rest
{-# NOINLINE [1] lookup #-}

{-# RULES
"head/build" forall (produce :: forall b. (a -> b -> b) -> b -> b).
  head (build produce) = produce const (errorEmptyList "head")
"last/build" forall (produce :: forall b. (a -> b -> b) -> b -> b).
  last (build produce) =
    produce (\x next -> oneShot (\_ -> next (Just x)))
      (\latest -> case latest of { Nothing -> errorEmptyList "last"; Just x -> x }) Nothing
"lookup/build" forall wanted (produce :: forall b. ((k, v) -> b -> b) -> b -> b).
  lookup wanted (build produce) =
    produce (\(key, value) rest -> if wanted == key then Just value else rest) Nothing
"null/build" forall (produce :: forall b. (a -> b -> b) -> b -> b).
  null (build produce) = produce (\_ _ -> False) True
"length/build" forall (produce :: forall b. (a -> b -> b) -> b -> b).
  length (build produce) = produce (\_ next -> oneShot (\ !count -> next (count + 1))) id 0
"foldl/build" forall step start (produce :: forall b. (a -> b -> b) -> b -> b).
  foldl step start (build produce) =
    produce (\x next -> oneShot (\total -> next (step total x))) id start
"foldl'/build" forall step start (produce :: forall b. (a -> b -> b) -> b -> b).
  foldl' step start (build produce) =
    produce (\x next -> oneShot (\ !total -> next (step total x))) id start
"foldl/augment" forall step start rest (produce :: forall b. (a -> b -> b) -> b -> b).
  foldl step start (augment produce rest) = foldl step (foldl step start (build produce)) rest
"foldl'/augment" forall step start rest (produce :: forall b. (a -> b -> b) -> b -> b).
  foldl' step start (augment produce rest) = foldl' step (foldl' step start (build produce)) rest
"foldl'/append" [~1] forall step start xs ys.
  foldl' step start (xs ++ ys) = foldl' step (foldl' step start xs) ys
"foldNonEmpty/build" forall none step (produce :: forall b. (a -> b -> b) -> b -> b).
  foldNonEmpty none step (build produce) =
    produce
      (\x next -> oneShot (\state -> case state of
        { Unstarted -> next $! Reduced x; Reduced total -> next $! Reduced (step total x) }))
      (\state -> case state of { Unstarted -> none; Reduced total -> total })
      Unstarted
"elem/build" forall wanted (produce :: forall b. (a -> b -> b) -> b -> b).
  elem wanted (build produce) = produce (\x rest -> wanted == x || rest) False
  #-}

-- * Transformations

filter :: (a -> Bool) -> [a] -> [a]
filter keep xs = build (\cons nil -> foldr (filterStep cons keep) nil xs)
{-# INLINE filter #-}

filterStep :: (a -> r -> r) -> (a -> Bool) -> a -> r -> r
filterStep cons keep = \x rest -> if keep x then cons x rest else rest
{-# INLINE [0] filterStep #-}

filterUnfused :: (a -> Bool) -> [a] -> [a]
filterUnfused _ [] = []
filterUnfused keep (x : xs) = if keep x then x : filterUnfused keep xs else filterUnfused keep xs

reverse :: [a] -> [a]
reverse list = go [] list
  where
    go done [] = done
    go done (x : xs) = go (x : done) xs

concat :: [[a]] -> [a]
concat lists = lists >>= id
{-# INLINE concat #-}

concatMap :: (a -> [b]) -> [a] -> [b]
concatMap f xs = xs >>= f
{-# INLINE concatMap #-}

{-# RULES
"filter/unfused" [1] forall keep xs. foldr (filterStep consCell keep) [] xs = filterUnfused keep xs
  #-}

-- * Scans

-- | Every value that the accumulator of a left fold takes. The primed one evaluates each.
scanl, scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl step total list = total : case list of
  [] -> []
  x : xs -> scanl step (step total x) xs
scanl' step !total list = total : case list of
  [] -> []
  x : xs -> scanl' step (step total x) xs
{-# NOINLINE [1] scanl #-}
{-# NOINLINE [1] scanl' #-}

{-# RULES
"scanl/build" forall step start (produce :: forall b. (a -> b -> b) -> b -> b).
  scanl step start (build produce) = build (\cons nil -> cons start (
    produce (\x next -> oneShot (\total -> let new = step total x in cons new (next new)))
      (\_ -> nil) start))
"scanl'/build" forall step start (produce :: forall b. (a -> b -> b) -> b -> b).
  scanl' step start (build produce) = build (\cons nil -> start `seq` cons start (
    produce (\x next -> oneShot (\total -> let !new = step total x in cons new (next new)))
      (\_ -> nil) start))
  #-}

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 step (x : xs) = scanl step x xs

-- | The right fold of every suffix.
scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr step end (x : xs) = let later = scanr step end xs in step x (head later) : later

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 step (x : xs) = let later = scanr1 step xs in step x (head later) : later

-- * Producers

-- | A value, a function of it, that function of the result, and so on. The primed one evaluates
-- each element before it gives the one before.
iterate, iterate' :: (a -> a) -> a -> [a]
iterate next start = build (\cons _ -> let go x = cons x (go (next x)) in go start)
iterate' next start = build (\cons _ -> let go x = let !y = next x in cons x (go y) in go start)
{-# INLINE iterate #-}
{-# INLINE iterate' #-}

repeat :: a -> [a]
repeat x = build (\cons _ -> let xs = cons x xs in xs)
{-# INLINE repeat #-}

replicate :: Int -> a -> [a]
replicate count x = build (\cons nil -> replicateWith cons nil count x)
{-# INLINE replicate #-}

replicateWith :: (a -> r -> r) -> r -> Int -> a -> r
replicateWith cons nil count x = go count
  where
    go n = if n <= 0 then nil else cons x (go (n - 1))
{-# INLINE [0] replicateWith #-}

replicateUnfused :: Int -> a -> [a]
replicateUnfused n x = if n <= 0 then [] else x : replicateUnfused (n - 1) x

-- | A list repeated without end.
cycle :: [a] -> [a]
cycle [] = errorEmptyList "cycle"
cycle xs = let loop = xs ++ loop in loop

{-# RULES
"replicate/unfused" [1] forall count x. replicateWith consCell [] count x = replicateUnfused count x
  #-}

-- * Sublists

take :: Int -> [a] -> [a]
take count xs = build (\cons nil -> takeWith cons nil count xs)
{-# INLINE take #-}

takeWith :: (a -> r -> r) -> r -> Int -> [a] -> r
takeWith cons nil count list = if count <= 0 then nil else go count list
  where
    go !_ [] = nil
    go n (x : xs) = cons x (if n == 1 then nil else go (n - 1) xs)
{-# INLINE [0] takeWith #-}

takeUnfused :: Int -> [a] -> [a]
takeUnfused count list = if count <= 0 then [] else go count list
  where
    go :: Int -> [b] -> [b]
    go !_ [] = []
    go 1 (x : _) = [x]
    go n (x : xs) = x : go (n - 1) xs

drop :: Int -> [a] -> [a]
drop count list
  | count <= 0 = list
  | _ : xs <- list = drop (count - 1) xs
  | otherwise = []
{-# NOINLINE [1] drop #-}

-- | 'take' and 'drop' in one pass.
splitAt :: Int -> [a] -> ([a], [a])
splitAt count list = if count <= 0 then ([], list) else go count list
  where
    go :: Int -> [b] -> ([b], [b])
    go !_ [] = ([], [])
    go 1 (x : xs) = ([x], xs)
    go n (x : xs) = let (front, back) = go (n - 1) xs in (x : front, back)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile keep xs =
  build (\cons nil -> foldr (\x rest -> if keep x then cons x rest else nil) nil xs)
{-# INLINE takeWhile #-}

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile skip (x : xs) | skip x = dropWhile skip xs
dropWhile _ rest = rest
{-# NOINLINE [1] dropWhile #-}

-- | Splits a list before the first element that fails a test, or for 'break' that passes it.
span, break :: (a -> Bool) -> [a] -> ([a], [a])
span keep (x : xs) | keep x = let (front, back) = span keep xs in (x : front, back)
span _ rest = ([], rest)
break stop (x : xs) | not (stop x) = let (front, back) = break stop xs in (x : front, back)
break _ rest = ([], rest)

{-# RULES
"take/build" forall cons nil count (produce :: forall b. (a -> b -> b) -> b -> b).
  takeWith cons nil count (build produce) =
    if count <= 0 then nil else
      produce (\x next -> oneShot (\ !n -> cons x (if n == 1 then nil else next (n - 1))))
        (\ !_ -> nil) count
"drop/build" forall count (produce :: forall b. (a -> b -> b) -> b -> b).
  drop count (build produce) = build (\cons nil ->
    produce (\x next -> oneShot (\ !n -> if n > 0 then next (n - 1) else cons x (next n)))
      (\ !_ -> nil) count)
"dropWhile/build" forall skip (produce :: forall b. (a -> b -> b) -> b -> b).
  dropWhile skip (build produce) = build (\cons nil ->
    produce (\x next -> oneShot (\ !skipping -> if skipping && skip x then next True else cons x (next False)))
      (\ !_ -> nil) True)
"take/unfused" [1] forall count xs. takeWith consCell [] count xs = takeUnfused count xs
  #-}

-- * Zips

zip :: [a] -> [b] -> [(a, b)]
zip xs ys = build (\cons nil -> foldPairs (pairStep cons) nil xs ys)
{-# INLINE zip #-}

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f xs ys = build (\cons nil -> foldPairs (zipStep cons f) nil xs ys)
{-# INLINE zipWith #-}

-- | A right fold over two lists in step. It fuses with the producer of the first, and with both
-- if one of them is a range of 'Int's.
foldPairs :: (a -> b -> r -> r) -> r -> [a] -> [b] -> r
foldPairs step end left right = go left right
  where
    go (x : xs) (y : ys) = step x y (go xs ys)
    go _ _ = end
{-# INLINE [0] foldPairs #-}

pairStep :: ((a, b) -> r -> r) -> a -> b -> r -> r
pairStep cons = \x y rest -> cons (x, y) rest
{-# INLINE [0] pairStep #-}

zipStep :: (c -> r -> r) -> (a -> b -> c) -> a -> b -> r -> r
zipStep cons f = \x y rest -> cons (f x y) rest
{-# INLINE [0] zipStep #-}

zipUnfused :: [a] -> [b] -> [(a, b)]
zipUnfused (x : xs) (y : ys) = (x, y) : zipUnfused xs ys
zipUnfused _ _ = []

zipWithUnfused :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWithUnfused f (x : xs) (y : ys) = f x y : zipWithUnfused f xs ys
zipWithUnfused _ _ _ = []

-- | 'foldPairs' where the second list is @[from .. to]@.
foldCounting :: (a -> Int -> r -> r) -> r -> [a] -> Int -> Int -> r
foldCounting step end xs from to = foldr visit (\_ -> end) xs from
  where
    visit x next = oneShot (\i -> if i > to then end else step x i (if i == to then end else next (i + 1)))
{-# INLINE foldCounting #-}

{-# RULES
"zip/range" forall step end xs from to.
  foldPairs step end xs (build (\cons nil -> countUp cons nil from to)) =
    foldCounting step end xs from to
"zip/mapped range" forall step end xs f from to.
  foldPairs step end xs (build (\cons nil -> countUp (mapStep cons f) nil from to)) =
    foldCounting (\x i -> step x (f i)) end xs from to
"zip/range first" forall step end from to ys.
  foldPairs step end (build (\cons nil -> countUp cons nil from to)) ys =
    if from > to then end else foldCounting (\y i -> step i y) end ys from to
"zip/build" forall step end right (produce :: forall b. (a -> b -> b) -> b -> b).
  foldPairs step end (build produce) right =
    produce (\x next -> oneShot (\rest -> case rest of { [] -> end; y : ys -> step x y (next ys) }))
      (\_ -> end) right
"zip/unfused" [1] forall xs ys. foldPairs (pairStep consCell) [] xs ys = zipUnfused xs ys
"zipWith/unfused" [1] forall f xs ys.
  foldPairs (zipStep consCell f) [] xs ys = zipWithUnfused f xs ys
  #-}

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 xs ys zs = zipWith3 (,,) xs ys zs
{-# INLINE zip3 #-}

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f xs ys zs = zipWith (\(x, y) z -> f x y z) (zip xs ys) zs
{-# INLINE zipWith3 #-}

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = let (xs, ys) = unzip rest in (x : xs, y : ys)

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = let (xs, ys, zs) = unzip3 rest in (x : xs, y : ys, z : zs)
