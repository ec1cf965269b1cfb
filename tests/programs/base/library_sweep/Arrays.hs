{-# LANGUAGE FlexibleContexts, UndecidableInstances #-}
-- Arrays, and deep evaluation.
module Arrays (main) where

import Control.DeepSeq
import Control.Monad.ST
import qualified Data.Array as A
import Data.Array.ST
import Data.Array.Unboxed
import Data.Foldable
import Data.List.NonEmpty (NonEmpty)
import Data.Word
import Sweep

type Boxed = Array Int Int
type Flat = UArray Int Int
type Ends = (Int, Int)
type Pairs = [(Int, Int)]
type Step = Int -> Int -> Int

instance (Ix i, Input i, Input e) => Input (Array i e) where
  whole s = listArray (whole (s # 0) {holes = False}) (map (input . (s #)) [1 ..])

instance (Ix i, Input i, Input e, IArray UArray e) => Input (UArray i e) where
  whole s = listArray (whole (s # 0) {holes = False}) (map (whole . (s #)) [1 ..])

instance (Result i, Result e) => Result (Array i e) where
  describe s a = a `seq` node "array" [observe s (A.bounds a), observe s (toList a)]

instance (Ix i, Show i, Show e, IArray UArray e) => Result (UArray i e)

-- Moves most indices within the bounds.
within :: Ends -> Pairs -> Pairs
within (low, high) = map (\(i, x) -> (if i > 0 && high >= low then low + i `mod` (high - low + 1) else i, x))

main :: IO ()
main = do
  lazily "A.array" (\ends -> A.array ends . within ends :: Pairs -> Boxed)
  lazily "A.listArray" (A.listArray :: Ends -> [Int] -> Boxed)
  lazily "listArray" (listArray :: Ends -> [Int] -> Boxed)
  lazily "A.accumArray" (\f start ends -> A.accumArray (f :: Step) start ends . within ends)
  lazily "A.accum" (\f a -> A.accum (f :: Step) a . within (bounds a))
  lazily "A.replace" (\a -> (a A.//) . within (bounds a))
  lazily "A.!" ((A.!) :: Boxed -> Int -> Int)
  lazily "!" ((!) :: Boxed -> Int -> Int)
  lazily "A.elems" (A.elems :: Boxed -> [Int])
  lazily "elems" (elems :: Boxed -> [Int])
  lazily "A.indices" (A.indices :: Boxed -> [Int])
  lazily "A.assocs" (A.assocs :: Boxed -> Pairs)
  lazily "assocs" (assocs :: Boxed -> Pairs)
  lazily "A.ixmap" (A.ixmap :: Ends -> (Int -> Int) -> Boxed -> Boxed)
  lazily "ixmap" (ixmap :: Ends -> (Int -> Int) -> Boxed -> Boxed)
  lazily "fmap" (fmap :: (Int -> Int) -> Boxed -> Boxed)
  lazily "amap" (amap :: (Int -> Int) -> Boxed -> Boxed)
  lazily "foldr" (foldr :: Step -> Int -> Boxed -> Int)
  lazily "foldl" (foldl :: Step -> Int -> Boxed -> Int)
  lazily "foldl'" (foldl' :: Step -> Int -> Boxed -> Int)
  lazily "foldr'" (foldr' :: Step -> Int -> Boxed -> Int)
  lazily "foldr1" (foldr1 :: Step -> Boxed -> Int)
  lazily "foldl1" (foldl1 :: Step -> Boxed -> Int)
  lazily "sum" (sum :: Boxed -> Int)
  lazily "maximum" (maximum :: Boxed -> Int)
  lazily "length" (length :: Boxed -> Int)
  lazily "traverse" (traverse :: (Int -> (String, Int)) -> Boxed -> (String, Boxed))
  sweep "compare" (\a b -> (a == b, compare a (b :: Array Bool Bool)))
  sweep "show" (\a -> (Shown (showsPrec 10 a ""), read (show (a :: Boxed)) :: Boxed))
  sweep "two dimensions" ((A.!) :: Array (Int, Bool) Int -> (Int, Bool) -> Int)
  sweep "by Char" ((A.!) :: Array Char Int -> Char -> Int)
  sweep "array" (\ends -> array ends . within ends :: Pairs -> Flat)
  sweep "listArray" (listArray :: Ends -> [Int] -> Flat)
  sweep "accumArray" (\f start ends -> accumArray (f :: Step) start ends . within ends :: Pairs -> Flat)
  sweep "accum" (\f a -> accum (f :: Step) (a :: Flat) . within (bounds a))
  sweep "replace" (\a -> ((a :: Flat) //) . within (bounds a))
  sweep "!" ((!) :: Flat -> Int -> Int)
  sweep "amap" (amap :: (Bool -> Double) -> UArray Ends Bool -> UArray Ends Double)
  sweep "amap" (amap :: (Char -> Word8) -> UArray Int Char -> UArray Int Word8)
  sweep "ixmap" (ixmap :: Ends -> (Int -> Int) -> Flat -> Flat)
  sweep "compare unboxed" (\a b -> (a == b, compare a (b :: UArray Bool Bool)))
  sweep "newArray" (\ends x -> runSTUArray (newArray ends x) :: UArray Ends Bool)
  sweep "newArray_" (\ends -> (runSTUArray (newArray_ ends) :: Flat, runSTArray (newArray_ ends) :: Boxed))
  lazily "newListArray" (\ends xs -> runSTArray (newListArray ends xs) :: Boxed)
  lazily "writeArray" (\a i x -> runSTArray (thaw (a :: Boxed) >>= \m -> m <$ (readArray m i >>= writeArray m x)))
  sweep "mapArray" (\a f -> runSTUArray (thaw (a :: Flat) >>= mapArray (f :: Int -> Bool)))
  sweep "mapIndices" (\a ends f -> runSTArray (thaw (a :: Flat) >>= mapIndices (ends :: Ends) f))
  sweep "getAssocs" (\a -> runST ((thaw (a :: Boxed) :: ST s (STUArray s Int Int)) >>= getAssocs))
  sweep "freeze" (\a -> runST ((thaw (a :: Flat) :: ST s (STArray s Int Int)) >>= freeze) :: Flat)

  lazily "rnf" (rnf :: ([Int], Maybe (Either Int Char), NonEmpty ()) -> ())
  lazily "rnf/Array" (rnf :: Boxed -> ())
  lazily "rwhnf" (rwhnf :: [Int] -> ())
  lazily "rnf1" (rnf1 :: [Int] -> ())
  lazily "rnf2" (rnf2 :: (Int, [Int]) -> ())
  lazily "force" (force :: [Maybe Int] -> [Maybe Int])
  lazily "deepseq" (deepseq :: [Int] -> Int -> Int)
  lazily "$!!" (($!!) :: (Ends -> Int) -> Ends -> Int)
  lazily "<$!!>" ((<$!!>) :: (Int -> [Int]) -> Maybe Int -> Maybe [Int])
