-- | Stable sorting, by merging the runs that a list already has.
module Data.List.Sort (sort, sortOn, sortBy, insert, insertBy) where

import GHC.Base

sort :: Ord a => [a] -> [a]
sort xs = sortBy compare xs

-- | Sorts by a key, which is computed once for each element.
sortOn :: Ord k => (a -> k) -> [a] -> [a]
sortOn key xs = map (\(_, x) -> x) (sortBy byKey (map (\x -> let !k = key x in (k, x)) xs))
  where
    byKey (j, _) (k, _) = compare j k

-- | The first @k@ of @n@ elements take time in proportion to @n + k log n@.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeAll (runs list)
  where
    after x y = case order x y of { GT -> True; _ -> False }

    runs (x : y : rest) = if after x y then falling y [x] rest else rising y [x] rest
    runs short = [short]

    -- Both take the last element of the run so far, and those before it in reverse.
    falling x before (y : rest) | after x y = falling y (x : before) rest
    falling x before rest = (x : before) : runs rest

    rising x before (y : rest) | not (after x y) = rising y (x : before) rest
    rising x before rest = let !run = reverseOnto before [x] in run : runs rest

    mergeAll [sorted] = sorted
    mergeAll several = mergeAll (pairUp several)

    pairUp (xs : ys : others) = let !merged = merge xs ys in merged : pairUp others
    pairUp leftOver = leftOver

    merge [] right = right
    merge left [] = left
    merge left@(x : xs) right@(y : ys) = if after x y then y : merge left ys else x : merge xs right

reverseOnto :: [a] -> [a] -> [a]
reverseOnto [] done = done
reverseOnto (x : xs) done = reverseOnto xs (x : done)

-- | Puts an element before the first that is not less.
insert :: Ord a => a -> [a] -> [a]
insert x xs = insertBy compare x xs

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order new (x : xs) | GT <- order new x = x : insertBy order new xs
insertBy _ new rest = new : rest
