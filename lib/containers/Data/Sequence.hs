{-# LANGUAGE PatternSynonyms, TypeFamilies, ViewPatterns #-}

-- | Finite sequences, with both ends at hand and logarithmic indexing, splitting and joining.
-- Import it qualified.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), ViewL (..), ViewR (..), empty, singleton, (<|), (|>), (><), fromList,
    fromFunction, fromArray, replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr,
    unfoldl, null, length, viewl, viewr, scanl, scanl1, scanr, scanr1, tails, inits, chunksOf,
    takeWhileL, takeWhileR, dropWhileL, dropWhileR, spanl, spanr, breakl, breakr, partition, filter,
    sort, sortBy, sortOn, unstableSort, unstableSortBy, unstableSortOn, lookup, (!?), index, adjust,
    adjust', update, take, drop, insertAt, deleteAt, splitAt, elemIndexL, elemIndicesL, elemIndexR,
    elemIndicesR, findIndexL, findIndicesL, findIndexR, findIndicesR, foldMapWithIndex,
    foldlWithIndex, foldrWithIndex, mapWithIndex, traverseWithIndex, reverse, intersperse, zip,
    zipWith, zip3, zipWith3, zip4, zipWith4, unzip, unzipWith
  ) where

import Control.Applicative (Alternative)
import qualified Control.Applicative as Applicative
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus, ap)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Zip (MonadZip (..))
import Data.Array (Array, Ix, elems)
import Data.Containers.Text
import Data.Data.Abstract
import Data.Foldable (foldl', toList)
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import qualified Data.List as List
import Data.Maybe (fromMaybe, listToMaybe)
import qualified Data.Sequence.Edit as Edit
import Data.Sequence.FingerTree (Node (..), Tree, View (..))
import qualified Data.Sequence.FingerTree as Tree
import Data.Semigroup (stimes)
import Data.String (IsString (..))
import qualified GHC.Exts as Exts
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt,
    take, unzip, zip, zip3, zipWith, zipWith3 )
import Text.Read (Read (..), readListPrecDefault)

infixr 5 <|, ><, :<, :<|
infixl 5 |>, :>, :|>

newtype Seq a = Seq (Tree a) deriving (Functor, Traversable)

data ViewL a = EmptyL | a :< Seq a deriving (Eq, Ord, Show, Read, Data, Functor, Foldable, Traversable)

data ViewR a = EmptyR | Seq a :> a deriving (Eq, Ord, Show, Read, Data, Functor, Foldable, Traversable)

pattern Empty :: Seq a
pattern Empty = Seq Tree.Nil

pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| xs <- (viewl -> x :< xs)
  where
    x :<| xs = x <| xs

pattern (:|>) :: Seq a -> a -> Seq a
pattern xs :|> x <- (viewr -> xs :> x)
  where
    xs :|> x = xs |> x

{-# COMPLETE (:<|), Empty #-}
{-# COMPLETE (:|>), Empty #-}

empty :: Seq a
empty = Seq Tree.Nil

singleton :: a -> Seq a
singleton = Seq . Tree.Single . Leaf

(<|) :: a -> Seq a -> Seq a
x <| Seq t = Seq (Tree.cons (Leaf x) t)

(|>) :: Seq a -> a -> Seq a
Seq t |> x = Seq (Tree.snoc t (Leaf x))

(><) :: Seq a -> Seq a -> Seq a
Seq t >< Seq u = Seq (Tree.append t Tree.Zero u)

null :: Seq a -> Bool
null xs = length xs == 0

length :: Seq a -> Int
length (Seq t) = Tree.size t

viewl :: Seq a -> ViewL a
viewl (Seq t) = case Tree.viewLeft t of View (Leaf x) rest -> x :< Seq rest; _ -> EmptyL
{-# INLINE viewl #-}

viewr :: Seq a -> ViewR a
viewr (Seq t) = case Tree.viewRight t of View (Leaf x) rest -> Seq rest :> x; _ -> EmptyR
{-# INLINE viewr #-}

fromList :: [a] -> Seq a
fromList = Seq . Tree.fromList

-- | Fails in the name of a function if a length is negative.
sized :: String -> Int -> a -> a
sized name n result
  | n < 0 = error (name ++ " takes a nonnegative integer argument")
  | otherwise = result

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction n f = sized "fromFunction" n (Seq (Tree.generate n f))

fromArray :: Ix i => Array i a -> Seq a
fromArray = fromList . elems

replicate :: Int -> a -> Seq a
replicate n = sized "replicate" n . Seq . Tree.copies n . Leaf

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA n = sequenceA . replicate n
replicateM = replicateA

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking n xs
  | n <= length xs = take n xs
  | null xs = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = cycleTaking n (xs >< xs)

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN n f = sized "iterateN" n . fromList . List.take n . iterate f

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr f = fromList . List.unfoldr f

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl f = go empty
  where
    go !xs seed = maybe xs (\(next, x) -> go (x <| xs) next) (f seed)

viaList :: ([a] -> [b]) -> Seq a -> Seq b
viaList f = fromList . f . toList

nonEmpty :: String -> Seq a -> Seq a
nonEmpty name xs = if null xs then error (name ++ " takes a nonempty sequence as an argument") else xs

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f = viaList . List.scanl f

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f = viaList . List.scanr f

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 f = viaList (List.scanl1 f) . nonEmpty "scanl1"
scanr1 f = viaList (List.scanr1 f) . nonEmpty "scanr1"

tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (length xs + 1) (`drop` xs)
inits xs = fromFunction (length xs + 1) (`take` xs)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf n xs
  | n <= 0 && not (null xs) = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt n rest)) xs

takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL test = fst . spanl test
takeWhileR test = fst . spanr test
dropWhileL test = snd . spanl test
dropWhileR test = snd . spanr test
filter test xs = fromList (List.filter test (toList xs))

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl test = breakl (not . test)
spanr test = breakr (not . test)
breakl test xs = splitAt (fromMaybe (length xs) (findIndexL test xs)) xs
breakr test xs = case splitAt (maybe 0 (+ 1) (findIndexR test xs)) xs of (a, b) -> (b, a)
partition test = foldl' (\(!yes, !no) x -> if test x then (yes |> x, no) else (yes, no |> x)) (empty, empty)

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = sortBy compare
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy = viaList . List.sortBy
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn = viaList . List.sortOn
unstableSortOn = sortOn

lookup :: Int -> Seq a -> Maybe a
lookup i (Seq t)
  | i >= 0, i < Tree.size t, Leaf x <- Tree.index i t = Just x
  | otherwise = Nothing
{-# INLINE lookup #-}

(!?) :: Seq a -> Int -> Maybe a
xs !? i = lookup i xs

index :: Seq a -> Int -> a
index xs i = fromMaybe (error ("index out of bounds in call to: Data.Sequence.index " ++ show i)) (lookup i xs)

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = changeLeaf (Leaf . f)
adjust' f = changeLeaf (\x -> Leaf $! f x)

changeLeaf :: (a -> Node a) -> Int -> Seq a -> Seq a
changeLeaf change i xs@(Seq t) = if i >= 0 && i < length xs then Seq (Edit.adjust change i t) else xs
{-# INLINE changeLeaf #-}

update, insertAt :: Int -> a -> Seq a -> Seq a
update i x = changeLeaf (const (Leaf x)) i
insertAt i x xs@(Seq t)
  | i <= 0 = x <| xs
  | i >= length xs = xs |> x
  | otherwise = Seq (Edit.insert i (Leaf x) t)

take, drop, deleteAt :: Int -> Seq a -> Seq a
take n = fst . splitAt n
drop n = snd . splitAt n
deleteAt i xs@(Seq t) = if i >= 0 && i < length xs then Seq (Edit.delete i t) else xs

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt n xs@(Seq t)
  | n <= 0 = (empty, xs)
  | n >= length xs = (xs, empty)
  | Tree.Split l x r <- Tree.split n t = (Seq l, Seq (Tree.cons x r))

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL = findIndexL . (==)
elemIndexR = findIndexR . (==)

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL = findIndicesL . (==)
elemIndicesR = findIndicesR . (==)

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL test = listToMaybe . findIndicesL test
findIndexR test = listToMaybe . findIndicesR test

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL test = foldrWithIndex (\i x rest -> if test x then i : rest else rest) []
findIndicesR test = foldlWithIndex (\rest i x -> if test x then i : rest else rest) []

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = foldrWithIndex (\i x rest -> f i x <> rest) mempty

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f z xs = foldl (\before x !i -> f (before (i - 1)) i x) (const z) xs (length xs - 1)

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f z xs = foldr (\x after !i -> f i x (after (i + 1))) (const z) xs 0

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f (Seq t) = Seq (Tree.mapWithIndex f t)

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

reverse :: Seq a -> Seq a
reverse (Seq t) = Seq (Tree.mirror t)

intersperse :: a -> Seq a -> Seq a
intersperse = viaList . List.intersperse

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f xs ys = fromList (List.zipWith f (toList xs) (toList ys))

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f as = zipWith id . zipWith f as

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f as bs = zipWith id . zipWith3 f as bs

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f

instance Foldable Seq where
  foldMap f (Seq t) = foldMap f t
  foldr f z (Seq t) = Tree.foldrLazily f z t
  foldl f z (Seq t) = foldl f z t
  foldl' f z (Seq t) = Tree.foldlStrictly f z t
  length = length
  null = null
  sum = foldl' (+) 0
  product = foldl' (*) 1
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}

instance Eq a => Eq (Seq a) where
  (==) = liftEq (==)

instance Eq1 Seq where
  liftEq equal xs ys = length xs == length ys && liftEq equal (toList xs) (toList ys)

instance Ord a => Ord (Seq a) where
  compare = liftCompare compare

instance Ord1 Seq where
  liftCompare order xs ys = liftCompare order (toList xs) (toList ys)

instance Show a => Show (Seq a) where
  showsPrec = showsPrec1

instance Show1 Seq where
  liftShowsPrec _ showsElements precedence = showsFromList precedence . showsElements . toList

instance Read a => Read (Seq a) where
  readPrec = readPrec1
  readListPrec = readListPrecDefault

instance Read1 Seq where
  liftReadPrec _ many = fromList <$> liftReadFromList many
  liftReadListPrec = liftReadListPrecDefault

instance Exts.IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList

instance Data a => Data (Seq a) where
  gfoldl apply start xs = start fromList `apply` toList xs
  gunfold apply start _ = apply (start fromList)
  toConstr _ = soleConstr "Data.Sequence.Seq" "fromList"
  dataTypeOf _ = soleType "Data.Sequence.Seq" "fromList"

instance Semigroup (Seq a) where
  (<>) = (><)
  stimes times xs = cycleTaking (fromIntegral times * length xs) xs

instance Monoid (Seq a) where
  mempty = empty

instance Applicative Seq where
  pure = singleton
  (<*>) = ap

instance Monad Seq where
  xs >>= f = foldl' (\ys x -> ys >< f x) empty xs

instance MonadFail Seq where
  fail _ = empty

instance Alternative Seq where
  empty = empty
  (<|>) = (><)

instance MonadPlus Seq

instance MonadZip Seq where
  mzipWith = zipWith
  munzip = unzip

instance MonadFix Seq where
  mfix f = fromFunction (length (f unfinished)) (\i -> fix (\x -> index (f x) i))
    where
      unfinished = errorWithoutStackTrace "mfix for Data.Sequence.Seq applied to strict function."

instance a ~ Char => IsString (Seq a) where
  fromString = fromList

instance NFData a => NFData (Seq a) where
  rnf = foldl' (const rnf) ()
