{-# LANGUAGE TypeFamilies #-}

-- | The primitives, and the other extras that GHC gives its users.
module GHC.Exts
  ( Int (..), Word (..), Float (..), Double (..), Char (..), Ptr (..), FunPtr (..), module GHC.Prim,
    module GHC.Magic, module GHC.CString, shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#,
    isTrue#, build, augment, IsString (..), coerce, Coercible, Down (..), SPEC (..), Constraint,
    Any, TYPE, RuntimeRep (..), IsList (..), sortWith, groupWith, the
  ) where

import Data.List (groupBy, sortBy)
import Data.List.NonEmpty (NonEmpty)
import qualified Data.List.NonEmpty as NonEmpty
import Data.Ord
import Data.String
import GHC.Base hiding (foldr)
import GHC.CString
import GHC.Magic
import GHC.Prim
import GHC.Ptr (FunPtr (..), Ptr (..))
import Prelude

-- | Containers that can be written as lists.
class IsList l where
  type Item l
  fromList :: [Item l] -> l
  -- | Also takes the length of the list.
  fromListN :: Int -> [Item l] -> l
  toList :: l -> [Item l]
  fromListN _ = fromList

instance IsList [a] where
  type Item [a] = a
  fromList = id
  toList = id

instance IsList (NonEmpty a) where
  type Item (NonEmpty a) = a
  fromList = NonEmpty.fromList
  toList = NonEmpty.toList

sortWith :: Ord k => (a -> k) -> [a] -> [a]
sortWith key = sortBy (comparing key)

-- | One group for each key, in order.
groupWith :: Ord k => (a -> k) -> [a] -> [[a]]
groupWith key = groupBy (\x y -> key x == key y) . sortWith key

-- | The one value that all the elements have.
the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs)
  | all (== x) xs = x
  | otherwise = errorWithoutStackTrace "GHC.Exts.the: non-identical list"
