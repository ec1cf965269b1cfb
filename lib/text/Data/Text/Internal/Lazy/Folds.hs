-- | Reducing lazy text to a value.
module Data.Text.Internal.Lazy.Folds
  ( foldl, foldl', foldl1, foldl1', foldr, foldr1, foldlM', any, all, elem, isAscii, maximum, minimum, find, zip
  ) where

import Control.Applicative ((<|>))
import Control.Monad (foldM)
import qualified Data.List as List
import qualified Data.Text as S
import Data.Text.Internal.Lazy
import Data.Text.Internal.Lazy.Slices (uncons)
import Data.Text.Internal.Type (emptyError)
import Prelude hiding (all, any, elem, foldl, foldl1, foldr, foldr1, maximum, minimum, zip)

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl step start = List.foldl (S.foldl step) start . toChunks
foldl' step = foldlChunks (S.foldl' step)
{-# INLINE foldl' #-}

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr step = foldrChunks (flip (S.foldr step))
{-# INLINE foldr #-}

foldlM' :: Monad m => (a -> Char -> m a) -> a -> Text -> m a
foldlM' step start = foldM (S.foldlM' step) start . toChunks

-- | Gives the first character and the rest to a fold.
fromFirst :: String -> (Char -> Text -> Char) -> Text -> Char
fromFirst name fold = maybe (emptyError ("Lazy." ++ name)) (uncurry fold) . uncons

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 step = fromFirst "foldl1" (foldl step)
foldl1' step = fromFirst "foldl1'" (foldl' step)
foldr1 step = fromFirst "foldr1" (\c rest -> List.foldr1 step (c : unpack rest))

maximum, minimum :: Text -> Char
maximum = fromFirst "maximum" (foldl' max)
minimum = fromFirst "minimum" (foldl' min)

any, all :: (Char -> Bool) -> Text -> Bool
any test = foldrChunks ((||) . S.any test) False
all test = foldrChunks ((&&) . S.all test) True

elem :: Char -> Text -> Bool
elem c = any (== c)

isAscii :: Text -> Bool
isAscii = foldrChunks ((&&) . S.isAscii) True

find :: (Char -> Bool) -> Text -> Maybe Char
find test = foldrChunks ((<|>) . S.find test) Nothing

zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)
