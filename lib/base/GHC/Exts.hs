{-# LANGUAGE TypeFamilies #-}

-- | The primitives, and the other extras that GHC gives its users.
module GHC.Exts
  ( Int (..), Word (..), Float (..), Double (..), Char (..), Ptr (..), FunPtr (..), module GHC.Prim,
    module GHC.Magic, module GHC.CString, shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#,
    isTrue#, build, augment, IsString (..), coerce, Coercible, Down (..), SPEC (..), Constraint,
    Any, TYPE, RuntimeRep (..), IsList (..), sortWith, groupWith, the, type (~~), FUN,
    maxTupleSize, traceEvent, currentCallStack, uncheckedShiftL64#, uncheckedShiftRL64#,
    uncheckedIShiftL64#, uncheckedIShiftRA64#, decodeDouble_Int64#, decodeFloat_Int#, quotRemWord2#
  ) where

import Control.Applicative (ZipList (..))
import Data.List (groupBy, sortBy)
import Data.List.NonEmpty (NonEmpty)
import qualified Data.List.NonEmpty as NonEmpty
import Data.Ord
import Data.String
import Data.Type.Equality (type (~~))
import Data.Version (Version (..), makeVersion)
import Debug.Trace (traceEventIO)
import GHC.Base hiding (foldr)
import GHC.CString
import GHC.Magic
import GHC.Num.Integer
import GHC.Prim
import GHC.Ptr (FunPtr (..), Ptr (..))
import GHC.Stack (currentCallStack)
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

instance IsList (ZipList a) where
  type Item (ZipList a) = a
  fromList = ZipList
  toList = getZipList

instance IsList Version where
  type Item Version = Int
  fromList = makeVersion
  toList = versionBranch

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

maxTupleSize :: Int
maxTupleSize = 64

traceEvent :: String -> IO ()
traceEvent = traceEventIO

-- | A word has 64 bits, so these are the ordinary shifts.
uncheckedShiftL64#, uncheckedShiftRL64# :: Word# -> Int# -> Word#
uncheckedShiftL64# w by = uncheckedShiftL# w by
uncheckedShiftRL64# w by = uncheckedShiftRL# w by

uncheckedIShiftL64#, uncheckedIShiftRA64# :: Int# -> Int# -> Int#
uncheckedIShiftL64# n by = uncheckedIShiftL# n by
uncheckedIShiftRA64# n by = uncheckedIShiftRA# n by

-- | The mantissa and the exponent.
decodeDouble_Int64# :: Double# -> (# Int#, Int# #)
decodeDouble_Int64# x = case decodeFloat (D# x) of (mantissa, I# power) -> (# integerToInt# mantissa, power #)

decodeFloat_Int# :: Float# -> (# Int#, Int# #)
decodeFloat_Int# x = case decodeFloat (F# x) of (mantissa, I# power) -> (# integerToInt# mantissa, power #)

-- | Divides a number of two words, the upper of which is less than the divisor.
quotRemWord2# :: Word# -> Word# -> Word# -> (# Word#, Word# #)
quotRemWord2# high low divisor =
  case integerQuotRem# (integerShiftL# (integerFromWord# high) 64## + integerFromWord# low) (integerFromWord# divisor) of
    (# q, r #) -> (# integerToWord# q, integerToWord# r #)
