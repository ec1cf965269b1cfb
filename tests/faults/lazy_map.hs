-- found-by: explain
-- says: Data.Map.Strict
-- fix: import qualified Data.Map as ==> import qualified Data.Map.Strict as
-- removes: residency
import Data.List (foldl')
import qualified Data.Map as Map

digests :: [Int] -> Map.Map Int Int
digests = foldl' add Map.empty
  where
    add table x = Map.insertWith mix (x `mod` 7) x table -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (digests [1 .. read limit])
