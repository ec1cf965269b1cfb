-- | Finite sets of 'Int', as Patricia tries of bitmaps. Import it qualified.
module Data.IntSet
  ( IntSet, Key, empty, singleton, fromList, fromAscList, fromDistinctAscList, insert, delete, alterF,
    member, notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size, isSubsetOf,
    isProperSubsetOf, disjoint, union, unions, difference, (\\), intersection, filter, partition,
    takeWhileAntitone, dropWhileAntitone, spanAntitone, split, splitMember, splitRoot, map,
    mapMonotonic, foldr, foldl, foldr', foldl', fold, lookupMin, lookupMax, findMin, findMax,
    deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView, elems, toList, toAscList,
    toDescList, fromRange, symmetricDifference, showTree, showTreeWith
  ) where

import Data.Containers.IntSet
import Prelude ()
