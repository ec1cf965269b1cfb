{-# LANGUAGE CPP, TypeFamilies #-}

-- | The representation of 'IntSet', and its operations.
module Data.Containers.IntSet (module Data.Containers.IntSet, Key) where

import Control.Applicative (Const (..), (<|>))
import Data.Bits
import Data.Containers.Patricia (Key, Shape (..), Split (..), Trie)
import qualified Data.Containers.Patricia as Trie
import Data.Functor.Identity (Identity (..))
import Data.Monoid (All (..))
import Prelude hiding (filter, foldl, foldr, map, null)
#include "Data/Containers/Imports.inc"

-- | Each run of 64 numbers that has a member is a tip, with the run's number and a bitmap.
data IntSet = Bin !Key !IntSet !IntSet | Tip !Key !Word | Nil

instance Trie IntSet Word where
  shape t = case t of Bin pivot l r -> Fork pivot l r; Tip run bits -> Leaf run bits; Nil -> Empty
  {-# INLINE shape #-}
  fork = Bin
  leaf = Tip
  nil = Nil

#define NAME "IntSet"
#define SET IntSet
#define KEY Key
#define ORD
#define ALSO_ORD
#define ONLY(c) ()
#define EQ_
#include "Data/Containers/SetCommon.inc"

-- | The run that a number is in, and its bit there.
runOf :: Key -> Int
runOf x = x `unsafeShiftR` 6

bitOf :: Key -> Word
bitOf x = 1 `unsafeShiftL` (x .&. 63)

-- | The least and the greatest member of a run, given its bitmap.
least, greatest :: Int -> Word -> Key
least run bits = run * 64 + countTrailingZeros bits
greatest run bits = run * 64 + 63 - countLeadingZeros bits

occupied :: Word -> Maybe Word
occupied bits = if bits == 0 then Nothing else Just bits

tip :: Int -> Word -> IntSet
tip run = Trie.leafMaybe run . occupied

-- | The bitmap of the run that a number is in.
around :: Key -> IntSet -> Word
around x set = case Trie.find (runOf x) set of Tip _ bits -> bits; _ -> 0

pick :: (Int -> Word -> Key) -> IntSet -> Maybe Key
pick choose t = case t of Tip run bits -> Just $! choose run bits; _ -> Nothing

change :: (Word -> Word) -> Int -> IntSet -> IntSet
change f run = Trie.edit (\t bits -> if f bits == bits then t else tip run (f bits)) (`tip` f 0) run
{-# INLINE change #-}

empty :: IntSet
empty = Nil

singleton :: Key -> IntSet
singleton x = Tip (runOf x) (bitOf x)

null :: IntSet -> Bool
null = Trie.null

size :: IntSet -> Int
size = Trie.foldlWithKey' (\n _ bits -> n + popCount bits) 0

member :: Key -> IntSet -> Bool
member x set = around x set .&. bitOf x /= 0

insert, delete :: Key -> IntSet -> IntSet
insert x set = let !mask = bitOf x in change (.|. mask) (runOf x) set
delete x set = let !mask = complement (bitOf x) in change (.&. mask) (runOf x) set

lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT x set = if x == minBound then Nothing else lookupLE (x - 1) set
lookupGT x set = if x == maxBound then Nothing else lookupGE (x + 1) set
lookupLE x set =
  greatest (runOf x) <$> occupied (around x set .&. (2 * bitOf x - 1)) <|> pick greatest (Trie.floorLeaf (runOf x - 1) set)
lookupGE x set =
  least (runOf x) <$> occupied (around x set .&. negate (bitOf x)) <|> pick least (Trie.ceilingLeaf (runOf x + 1) set)

lookupMin, lookupMax :: IntSet -> Maybe Key
lookupMin = pick least . Trie.minLeaf
lookupMax = pick greatest . Trie.maxLeaf

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin set = Trie.editMin (\run bits -> tip run (bits .&. (bits - 1))) set
deleteMax set = Trie.editMax (\run bits -> tip run (bits `xor` bitOf (greatest run bits))) set

-- | Combines bitmaps, and says whether runs that only the first or only the second has are kept.
combine :: (Word -> Word -> Word) -> Bool -> Bool -> IntSet -> IntSet -> IntSet
combine f left right t u = runIdentity (Trie.mergeBy (\_ a b -> pure (occupied (f a b))) (only left) (only right) t u)
  where
    only kept runs = pure (if kept then runs else Nil)
{-# INLINE combine #-}

union, difference, intersection :: IntSet -> IntSet -> IntSet
union a b = combine (.|.) True True a b
difference a b = combine (\x y -> x .&. complement y) True False a b
intersection a b = combine (.&.) False False a b

-- | Whether the bitmaps of each run of both pass a test, and each part of the first alone another.
everywhere :: (Word -> Word -> Bool) -> (IntSet -> Bool) -> IntSet -> IntSet -> Bool
everywhere both alone t u =
  getAll (getConst (Trie.mergeBy (\_ a b -> Const (All (both a b))) (Const . All . alone) (const (pure Nil)) t u))
{-# INLINE everywhere #-}

isSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf t u = everywhere (\a b -> a .&. b == a) null t u
disjoint t u = everywhere (\a b -> a .&. b == 0) (const True) t u

filter :: (Key -> Bool) -> IntSet -> IntSet
filter test = Trie.mapMaybeWithKey (\run -> occupied . foldlRun keep 0 run)
  where
    keep bits x = if test x then bits .|. bitOf x else bits

partition, spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition test set = let !passed = filter test set in (passed, difference set passed)
spanAntitone = partition

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember x set = case Trie.split (runOf x) set of
  Split l found r ->
    let part mask = change (const (around x found .&. mask)) (runOf x)
        !below = part (bitOf x - 1) l
        !above = part (negate (2 * bitOf x)) r
     in (below, member x found, above)

splitRoot :: IntSet -> [IntSet]
splitRoot = Trie.splitRoot

map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f = foldl' (\set x -> insert (f x) set) empty
mapMonotonic f = fromDistinctAscList . List.map f . toAscList

fromList, fromDistinctAscList :: [Key] -> IntSet
fromList = List.foldl' (flip insert) empty
fromDistinctAscList = Trie.built . List.foldl' add (Trie.Building Nil Trie.Done)
  where
    add (Trie.Building (Tip run bits) below) x | runOf x == run = Trie.Building (Tip run (bits .|. bitOf x)) below
    add stack x = Trie.push stack (singleton x)
{-# INLINE fromList #-}
{-# INLINE fromDistinctAscList #-}

-- | The numbers from the first to the second.
fromRange :: (Key, Key) -> IntSet
fromRange (low, high) = fromDistinctAscList [low .. high]

foldlRun :: (b -> Key -> b) -> b -> Int -> Word -> b
foldlRun f start run = go start
  where
    go !z 0 = z
    go z bits = go (f z $! least run bits) (bits .&. (bits - 1))
{-# INLINE foldlRun #-}

foldr, foldr' :: (Key -> b -> b) -> b -> IntSet -> b
foldr f start t = Trie.foldrWithKey go start t
  where
    go !_ 0 z = z
    go run bits z = let !x = least run bits in f x (go run (bits .&. (bits - 1)) z)
foldr' f start t = Trie.foldrWithKey' go start t
  where
    go !_ 0 !z = z
    go run bits z = let !x = greatest run bits in go run (bits `xor` bitOf x) (f x z)
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl f start t = Trie.foldlWithKey go start t
  where
    go z !_ 0 = z
    go z run bits = let !x = greatest run bits in f (go z run (bits `xor` bitOf x)) x
foldl' f start t = Trie.foldlWithKey' (foldlRun f) start t
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

picture :: IntSet -> Picture
picture = Trie.picture (\run bits -> show (run * 64) ++ " + " ++ show (toList (Tip 0 bits)))

instance Eq IntSet where
  (==) = Trie.equalBy (==)

instance Ord IntSet where
  compare a b = compare (toAscList a) (toAscList b)

instance NFData IntSet where
  rnf !_ = ()
