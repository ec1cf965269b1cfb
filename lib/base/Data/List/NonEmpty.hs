-- | Lists with at least one element. A function means what its namesake in "Data.List" does.
module Data.List.NonEmpty
  ( NonEmpty (..), nonEmpty, fromList, toList, singleton, repeat, (<|), cons, append, appendList,
    prependList, iterate, unfold, unfoldr, some1, insert, inits, tails, scanl, scanr, uncons, head,
    last, tail, init, length, (!!), take, drop, splitAt, takeWhile, dropWhile, filter, span, break,
    partition, isPrefixOf, xor, map, reverse, cycle, intersperse, scanl1, scanr1, transpose, sort,
    sortBy, sortOn, sortWith, nub, nubBy, zip, zipWith, unzip, group, groupBy, groupWith, groupAllWith,
    group1, groupBy1, groupWith1, groupAllWith1
  ) where

import Data.Foldable (Foldable)
import qualified Data.Foldable as Foldable
import Data.Function (on)
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Data.Tuple
import GHC.Basics hiding (map)

infixr 5 <|
infixl 9 !!

-- * Conversion

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList = fromMaybe (errorWithoutStackTrace "NonEmpty.fromList: empty list") . nonEmpty

toList :: NonEmpty a -> [a]
toList ~(x :| xs) = x : xs

-- | Applies a list function that never makes an empty list of one that is not.
viaList :: ([a] -> [b]) -> NonEmpty a -> NonEmpty b
viaList f = fromList . f . toList

-- * Building

singleton, repeat :: a -> NonEmpty a
singleton x = x :| []
repeat x = x :| List.repeat x

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| xs ++ ys

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList xs ys = Foldable.foldr (<|) ys xs

iterate :: (a -> a) -> a -> NonEmpty a
iterate next x = x :| List.iterate next (next x)

unfold, unfoldr :: (s -> (a, Maybe s)) -> s -> NonEmpty a
unfold = unfoldr
unfoldr next seed = case next seed of (x, later) -> x :| List.unfoldr (fmap next) later

-- | One or more.
some1 :: Alternative f => f a -> f (NonEmpty a)
some1 item = liftA2 (:|) item (many item)

insert :: Ord a => a -> [a] -> NonEmpty a
insert x = fromList . List.insert x

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = fromList . List.inits . Foldable.toList
tails = fromList . List.tails . Foldable.toList

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl step start = fromList . List.scanl step start . Foldable.toList

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr step end = fromList . List.scanr step end . Foldable.toList

-- * Taking apart

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init = List.init . toList

length :: NonEmpty a -> Int
length (_ :| xs) = 1 + List.length xs

(!!) :: NonEmpty a -> Int -> a
xs !! position
  | position < 0 = errorWithoutStackTrace "NonEmpty.!! negative argument"
  | otherwise = toList xs List.!! position

take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile test = List.takeWhile test . toList
dropWhile test = List.dropWhile test . toList
filter test = List.filter test . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span test = List.span test . toList
break test = List.break test . toList
partition test = List.partition test . toList

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf part = List.isPrefixOf part . toList

-- | Whether an odd number of the elements are true.
xor :: NonEmpty Bool -> Bool
xor = Foldable.foldl1 (/=)

-- * Transformations

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = viaList List.reverse
cycle = viaList List.cycle

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse separator = viaList (List.intersperse separator)

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 step = viaList (List.scanl1 step)
scanr1 step = viaList (List.scanr1 step)

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = fmap fromList . viaList List.transpose . fmap toList

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = viaList List.sort

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy order = viaList (List.sortBy order)

sortOn, sortWith :: Ord k => (a -> k) -> NonEmpty a -> NonEmpty a
sortOn key = viaList (List.sortOn key)
sortWith key = sortBy (compare `on` key)

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same !xs = viaList (List.nubBy same) xs

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f ~(x :| xs) ~(y :| ys) = f x y :| List.zipWith f xs ys

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

-- * Groups

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy related = fmap fromList . List.groupBy related . Foldable.toList

groupWith :: (Foldable f, Eq k) => (a -> k) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

-- | Sorts by the key first, so that each key has one group.
groupAllWith :: Ord k => (a -> k) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (compare `on` key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = groupBy1 (==)

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 related !xs = viaList (groupBy related) xs

groupWith1 :: Eq k => (a -> k) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key = groupBy1 ((==) `on` key)

groupAllWith1 :: Ord k => (a -> k) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key = viaList (groupAllWith key)
