-- | Finite sets of ordered elements, as balanced trees. Import it qualified.
module Data.Set
  ( Set, empty, singleton, fromList, fromAscList, fromDistinctAscList, insert, delete, alterF,
    member, notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size, isSubsetOf,
    isProperSubsetOf, disjoint, union, unions, difference, (\\), intersection, filter, partition,
    takeWhileAntitone, dropWhileAntitone, spanAntitone, split, splitMember, splitRoot, map,
    mapMonotonic, foldr, foldl, foldr', foldl', fold, lookupMin, lookupMax, findMin, findMax,
    deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView, elems, toList, toAscList,
    toDescList, fromDescList, fromDistinctDescList, powerSet, cartesianProduct, disjointUnion,
    lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt, valid,
    symmetricDifference, showTree, showTreeWith
  ) where

import Data.Containers.Set
import Prelude ()
