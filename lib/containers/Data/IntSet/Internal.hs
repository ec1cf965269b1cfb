{-# LANGUAGE BangPatterns, CPP #-}

-- | The representation of 'IntSet', and its operations.
module Data.IntSet.Internal (module Data.IntSet.Internal, Key) where

import Control.Applicative (Const (..), (<|>))
import Control.DeepSeq (NFData (..))
import Data.Bits
import Data.Containers.Patricia (IntMap (..), Key, Split (..))
import qualified Data.Containers.Patricia as Trie
import Data.Containers.Text
import qualified Data.Foldable as Foldable
import Data.Functor.Identity (Identity (..))
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Data.Monoid (All (..))
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Base (build)
import Prelude hiding (filter, foldl, foldr, map, null)
import Text.Read (Read (..), readListPrecDefault)

-- | Each run of 32 numbers that has a member maps to a bitmap. A wider one would need a box.
newtype IntSet = IntSet (IntMap Int)

#define NAME "IntSet"
#define SET IntSet
#define KEY Key
#define ORD
#define ALSO_ORD
#define EQ_
#include "Data/Containers/SetCommon.inc"

-- | The run that a number is in, and its bit there.
runOf, bitOf :: Key -> Int
runOf x = x `unsafeShiftR` 5
bitOf x = 1 `unsafeShiftL` (x .&. 31)

-- | The least and the greatest member of a run, given its bitmap.
least, greatest :: Int -> Int -> Key
least run bits = run * 32 + countTrailingZeros bits
greatest run bits = run * 32 + 63 - countLeadingZeros bits

occupied :: Int -> Maybe Int
occupied bits = if bits == 0 then Nothing else Just bits

bitmap :: IntMap Int -> Int
bitmap t = case t of Tip _ bits -> bits; _ -> 0

pick :: (Int -> Int -> Key) -> IntMap Int -> Maybe Key
pick choose t = case t of Tip run bits -> Just $! choose run bits; _ -> Nothing

change :: (Int -> Int) -> Int -> IntMap Int -> IntSet
change f run = IntSet . Trie.alter (occupied . f . fromMaybe 0) run
{-# INLINE change #-}

empty :: IntSet
empty = IntSet Nil

singleton :: Key -> IntSet
singleton x = IntSet (Tip (runOf x) $! bitOf x)

null :: IntSet -> Bool
null (IntSet t) = case t of Nil -> True; _ -> False

size :: IntSet -> Int
size (IntSet t) = Trie.foldlWithKey' (\n _ bits -> n + popCount bits) 0 t

member :: Key -> IntSet -> Bool
member x (IntSet t) = bitmap (Trie.find (runOf x) t) .&. bitOf x /= 0

insert, delete :: Key -> IntSet -> IntSet
insert !x (IntSet t) = change (.|. bitOf x) (runOf x) t
delete !x (IntSet t) = change (.&. complement (bitOf x)) (runOf x) t

lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT x set = if x == minBound then Nothing else lookupLE (x - 1) set
lookupGT x set = if x == maxBound then Nothing else lookupGE (x + 1) set
lookupLE x (IntSet t) =
  greatest (runOf x) <$> occupied (bitmap (Trie.find (runOf x) t) .&. (2 * bitOf x - 1))
    <|> pick greatest (Trie.floorTip (runOf x - 1) t)
lookupGE x (IntSet t) =
  least (runOf x) <$> occupied (bitmap (Trie.find (runOf x) t) .&. negate (bitOf x))
    <|> pick least (Trie.ceilingTip (runOf x + 1) t)

lookupMin, lookupMax :: IntSet -> Maybe Key
lookupMin (IntSet t) = pick least (Trie.minTip t)
lookupMax (IntSet t) = pick greatest (Trie.maxTip t)

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin set = maybe set (`delete` set) (lookupMin set)
deleteMax set = maybe set (`delete` set) (lookupMax set)

-- | Combines bitmaps, and says whether runs that only the first or only the second has are kept.
combine :: (Int -> Int -> Int) -> Bool -> Bool -> IntSet -> IntSet -> IntSet
combine f left right (IntSet t) (IntSet u) =
  IntSet (runIdentity (Trie.mergeBy (\_ a b -> pure (occupied (f a b))) (only left) (only right) t u))
  where
    only kept runs = pure (if kept then runs else Nil)
{-# INLINE combine #-}

union, difference, intersection :: IntSet -> IntSet -> IntSet
union a b = combine (.|.) True True a b
difference a b = combine (\x y -> x .&. complement y) True False a b
intersection a b = combine (.&.) False False a b

isSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet t) (IntSet u) = getAll (getConst (Trie.mergeBy within absent (const (pure Nil)) t u))
  where
    within _ a b = Const (All (a .&. b == a))
    absent = Const . All . null . IntSet
disjoint a b = null (intersection a b)

filter :: (Key -> Bool) -> IntSet -> IntSet
filter test (IntSet t) = IntSet (Trie.mapMaybeWithKey (\run -> occupied . foldlRun keep 0 run) t)
  where
    keep bits x = if test x then bits .|. bitOf x else bits

partition, spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition test set = let !passed = filter test set in (passed, difference set passed)
spanAntitone = partition

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember x (IntSet t) = case Trie.split (runOf x) t of
  Split l found r ->
    let part mask = change (const (bitmap found .&. mask)) (runOf x)
        !below = part (bitOf x - 1) l
        !above = part (negate (2 * bitOf x)) r
     in (below, bitmap found .&. bitOf x /= 0, above)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet t) = fmap IntSet (Trie.splitRoot t)

map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f = foldl' (\set x -> insert (f x) set) empty
mapMonotonic = map

fromDistinctAscList :: [Key] -> IntSet
fromDistinctAscList = fromList

foldlRun :: (b -> Key -> b) -> b -> Int -> Int -> b
foldlRun f start run = go start
  where
    go !z 0 = z
    go z bits = go (f z $! least run bits) (bits .&. (bits - 1))
{-# INLINE foldlRun #-}

foldr, foldr' :: (Key -> b -> b) -> b -> IntSet -> b
foldr f start (IntSet t) = Trie.foldrWithKey go start t
  where
    go !_ 0 z = z
    go run bits z = let !x = least run bits in f x (go run (bits .&. (bits - 1)) z)
foldr' f start (IntSet t) = Trie.foldrWithKey' go start t
  where
    go !_ 0 !z = z
    go run bits z = let !x = greatest run bits in go run (bits `xor` bitOf x) (f x z)
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl f start (IntSet t) = Trie.foldlWithKey go start t
  where
    go z !_ 0 = z
    go z run bits = let !x = greatest run bits in f (go z run (bits `xor` bitOf x)) x
foldl' f start (IntSet t) = Trie.foldlWithKey' (foldlRun f) start t
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

instance Show IntSet where
  showsPrec precedence = showsFromList precedence . toList

instance Read IntSet where
  readPrec = fromList <$> readFromList
  readListPrec = readListPrecDefault

instance NFData IntSet where
  rnf !_ = ()
