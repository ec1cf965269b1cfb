-- | "Data.List", with its folds on lists only.
module GHC.OldList (module Data.List, module GHC.List, find, maximumBy, minimumBy, mapAccumL, mapAccumR) where

import Data.List hiding
  ( all, and, any, concat, concatMap, elem, find, foldl, foldl', foldl1, foldr, foldr1, length
  , mapAccumL, mapAccumR, maximum, maximumBy, minimum, minimumBy, notElem, null, or, product, sum )
import qualified Data.List as Any
import GHC.Base (Bool, Maybe, Ordering)
import GHC.List hiding (errorEmptyList, foldNonEmpty)

find :: (a -> Bool) -> [a] -> Maybe a
find = Any.find

maximumBy, minimumBy :: (a -> a -> Ordering) -> [a] -> a
maximumBy = Any.maximumBy
minimumBy = Any.minimumBy

mapAccumL, mapAccumR :: (s -> a -> (s, b)) -> s -> [a] -> (s, [b])
mapAccumL = Any.mapAccumL
mapAccumR = Any.mapAccumR
