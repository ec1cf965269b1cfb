-- | Operations on lists. The folds among them work on any 'Foldable'.
module Data.List
  ( module Data.List.Lines, module Data.List.Sort, module Data.List.Zip, module GHC.List, foldl,
    foldl', foldl1, foldr, foldr1, null, length, elem, notElem, maximum, minimum, sum, product,
    concat, concatMap, and, or, any, all, maximumBy, minimumBy, find, mapAccumL, mapAccumR,
    (!?), unsnoc, singleton, unfoldr, intersperse, intercalate, transpose, subsequences, permutations, inits,
    tails, dropWhileEnd, stripPrefix, group, groupBy, isPrefixOf, isSuffixOf, isInfixOf,
    isSubsequenceOf, partition, elemIndex, elemIndices, findIndex, findIndices, nub, nubBy, delete,
    deleteBy, (\\), union, intersect, deleteFirstsBy, unionBy, intersectBy, genericLength,
    genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  ) where

import Data.Foldable
import Data.List.Lines
import Data.List.Sort
import Data.List.Zip
import Data.Maybe
import Data.Traversable
import GHC.Basics
import GHC.List
  ( break, cycle, drop, dropWhile, filter, foldl1', head, init, iterate, iterate', last, lookup, map
  , repeat, replicate, reverse, scanl, scanl', scanl1, scanr, scanr1, span, splitAt, tail, take
  , takeWhile, uncons, unzip, unzip3, zip, zip3, zipWith, zipWith3, (!!), (++) )

infixl 9 !?
infix 5 \\

-- * Building

singleton :: a -> [a]
singleton x = [x]

-- | The values that a function gives, each with the next seed, until it gives 'Nothing'.
unfoldr :: (s -> Maybe (a, s)) -> s -> [a]
unfoldr next seed = build (\cons nil ->
  let go s = case next s of
        Nothing -> nil
        Just (x, t) -> cons x (go t)
   in go seed)
{-# INLINE unfoldr #-}

-- | Puts a separator between the elements.
intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : others) = first : foldr (\x rest -> separator : x : rest) [] others

-- | Joins lists with a separator.
intercalate :: [a] -> [[a]] -> [a]
intercalate _ [] = []
intercalate separator (first : others) =
  first ++ foldr (\xs rest -> separator ++ xs ++ rest) [] others

-- | Turns rows into columns. Rows that run out are skipped.
transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose ((x : xs) : rows) = case unzip [(y, ys) | y : ys <- rows] of
  ~(column, others) -> (x : column) : transpose (xs : others)

-- | Every selection of elements, those of each prefix before any other.
subsequences :: [a] -> [[a]]
subsequences list = [] : inhabited list
  where
    inhabited [] = []
    inhabited (x : xs) = [x] : [choice | rest <- inhabited xs, choice <- [rest, x : rest]]

-- | Every order of the elements, those that move only a prefix before any other.
permutations :: [a] -> [[a]]
permutations list = list : go [] list
  where
    go _ [] = []
    go seen (x : rest) = foldr (place id) (go (x : seen) rest) (permutations seen)
      where
        place _ [] later = later
        place front suffix@(y : ys) later =
          front (x : suffix ++ rest) : place (front . (y :)) ys later

-- * Sublists

-- | All but the last element, and that one, unless the list is empty.
unsnoc :: [a] -> Maybe ([a], a)
unsnoc = foldr (\x rest -> Just (maybe ([], x) (\ ~(front, end) -> (x : front, end)) rest)) Nothing

-- | Every prefix, shortest first.
inits :: [a] -> [[a]]
inits list = [] : go 1 list
  where
    go !_ [] = []
    go n (_ : rest) = take n list : go (n + 1) rest

-- | Every suffix, longest first.
tails :: [a] -> [[a]]
tails list = build (\cons nil ->
  let go xs = cons xs (case xs of { [] -> nil; _ : rest -> go rest }) in go list)
{-# INLINE tails #-}

-- | Drops the longest suffix whose elements all pass a test.
dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd skip = foldr (\x rest -> if skip x && null rest then [] else x : rest) []

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] rest = Just rest
stripPrefix (p : ps) (x : xs) | p == x = stripPrefix ps xs
stripPrefix _ _ = Nothing

-- | The runs of equal elements.
group :: Eq a => [a] -> [[a]]
group = groupBy (==)

-- | Each run holds the elements that are related to its first.
groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy related (x : xs) = let (run, rest) = span (related x) xs in (x : run) : groupBy related rest

isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf part list = isJust (stripPrefix part list)
isSuffixOf part list = skip part list
  where
    -- A pointer runs ahead by the length of the part, so the list is not held in memory.
    skip [] ahead = part == trail ahead list
    skip (_ : ps) (_ : ahead) = skip ps ahead
    skip _ [] = False
    trail (_ : ahead) (_ : behind) = trail ahead behind
    trail _ behind = behind
isInfixOf part list = any (isPrefixOf part) (tails list)
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf part@(p : ps) (x : xs) = isSubsequenceOf (if p == x then ps else part) xs

-- * Searching

-- | The elements that pass a test, and those that fail it.
partition :: (a -> Bool) -> [a] -> ([a], [a])
partition test xs = foldr place ([], []) xs
  where
    place x ~(yes, no) = if test x then (x : yes, no) else (yes, x : no)
{-# INLINE partition #-}

-- | The element at a position, if the list has one there.
(!?) :: [a] -> Int -> Maybe a
xs !? position = if position < 0 then Nothing else listToMaybe (drop position xs)

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex wanted = findIndex (wanted ==)

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices wanted = findIndices (wanted ==)

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex test xs = listToMaybe (findIndices test xs)

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices test xs = [position | (position, x) <- zip [0 ..] xs, test x]
{-# INLINE findIndices #-}

-- * Lists as sets

-- | Keeps the first of each set of equal elements, in quadratic time.
nub :: Eq a => [a] -> [a]
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same = go []
  where
    go _ [] = []
    go seen (x : xs) = if any (`same` x) seen then go seen xs else x : go (x : seen) xs

-- | Removes the first occurrence.
delete :: Eq a => a -> [a] -> [a]
delete = deleteBy (==)

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same unwanted (x : xs) = if same unwanted x then xs else x : deleteBy same unwanted xs

(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
(\\) = deleteFirstsBy (==)
union = unionBy (==)
intersect = intersectBy (==)

deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same = foldl (flip (deleteBy same))
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs
intersectBy same xs ys = if null xs || null ys then [] else filter (\x -> any (same x) ys) xs

-- * Lengths and positions of any type

genericLength :: Num n => [a] -> n
genericLength [] = 0
genericLength (_ : xs) = 1 + genericLength xs

genericTake, genericDrop :: Integral n => n -> [a] -> [a]
genericTake count list
  | count > 0, x : xs <- list = x : genericTake (count - 1) xs
  | otherwise = []
genericDrop count list
  | count > 0, _ : xs <- list = genericDrop (count - 1) xs
  | otherwise = list

genericSplitAt :: Integral n => n -> [a] -> ([a], [a])
genericSplitAt count list
  | count > 0, x : xs <- list =
      let (front, back) = genericSplitAt (count - 1) xs in (x : front, back)
  | otherwise = ([], list)

genericIndex :: Integral n => [a] -> n -> a
genericIndex [] _ = errorWithoutStackTrace "List.genericIndex: index too large."
genericIndex (x : xs) position = case compare position 0 of
  LT -> errorWithoutStackTrace "List.genericIndex: negative argument."
  EQ -> x
  GT -> genericIndex xs (position - 1)

genericReplicate :: Integral n => n -> a -> [a]
genericReplicate count x = genericTake count (repeat x)
