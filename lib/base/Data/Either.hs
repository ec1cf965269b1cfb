-- | Values with two possibilities.
module Data.Either
  ( Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight
  ) where

import GHC.Base
import GHC.Either
import GHC.Read

deriving instance (Read a, Read b) => Read (Either a b)

lefts :: [Either a b] -> [a]
lefts items = [a | Left a <- items]

rights :: [Either a b] -> [b]
rights items = [b | Right b <- items]

-- | 'lefts' and 'rights' in one lazy pass.
partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers = foldr place ([], [])
  where
    place (Left a) ~(ls, rs) = (a : ls, rs)
    place (Right b) ~(ls, rs) = (ls, b : rs)

isLeft, isRight :: Either a b -> Bool
isLeft = either (const True) (const False)
isRight = either (const False) (const True)

fromLeft :: a -> Either a b -> a
fromLeft fallback = either id (const fallback)

fromRight :: b -> Either a b -> b
fromRight fallback = either (const fallback) id
