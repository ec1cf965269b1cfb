{-# LANGUAGE MagicHash, UnliftedFFITypes #-}
-- | Reducing strict text to a value.
module Data.Text.Internal.Folds
  ( length, foldl, foldl', foldl1, foldl1', foldr', foldr1, foldlM', any, all, elem, isAscii
  , maximum, minimum, find, findIndex, zip
  ) where

import Data.Maybe (isJust)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8 (Iter (..))
import GHC.Exts (ByteArray#, Int#)
import Prelude hiding (all, any, elem, foldl, foldl1, foldr, foldr1, length, maximum, minimum, null, zip)
import qualified Prelude

foreign import ccall unsafe "lazuli_text_length" countChars :: ByteArray# -> Int# -> Int# -> Int

-- | The number of characters. It takes linear time.
length :: Text -> Int
length (Utf8 bytes offset count) = countChars bytes offset count

foldl :: (a -> Char -> a) -> a -> Text -> a
foldl step start !t = go (size t)
  where
    go !end
      | end <= 0 = start
      | Iter c width <- iterBefore t end = step (go (end - width)) c
{-# INLINE foldl #-}

foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl' step start !t = go start 0
  where
    go !state !at
      | at >= size t = state
      | Iter c width <- iter t at = go (step state c) (at + width)
{-# INLINE foldl' #-}

foldr' :: (Char -> a -> a) -> a -> Text -> a
foldr' step start !t = go start (size t)
  where
    go !state !end
      | end <= 0 = state
      | Iter c width <- iterBefore t end = go (step c state) (end - width)
{-# INLINE foldr' #-}

foldlM' :: Monad m => (a -> Char -> m a) -> a -> Text -> m a
foldlM' step start !t = go start 0
  where
    go !state !at
      | at >= size t = return state
      | Iter c width <- iter t at = step state c >>= \next -> go next (at + width)
{-# INLINE foldlM' #-}

-- | Gives the first character and the rest to a fold.
fromFirst :: String -> (Char -> Text -> Char) -> Text -> Char
fromFirst name fold t
  | null t = emptyError name
  | Iter c width <- iter t 0 = fold c (dropBytes width t)
{-# INLINE fromFirst #-}

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 step = fromFirst "foldl1" (foldl step)
foldl1' step = fromFirst "foldl1'" (foldl' step)
foldr1 step t
  | null t = emptyError "foldr1"
  | Iter c width <- iterBefore t (size t) = foldr step c (takeBytes (size t - width) t)

maximum, minimum :: Text -> Char
maximum = fromFirst "maximum" (foldl' max)
minimum = fromFirst "minimum" (foldl' min)

any, all :: (Char -> Bool) -> Text -> Bool
any test t = isJust (find test t)
all test t = not (any (not . test) t)
{-# INLINE any #-}
{-# INLINE all #-}

elem :: Char -> Text -> Bool
elem c = any (== c)

isAscii :: Text -> Bool
isAscii t = length t == size t

find :: (Char -> Bool) -> Text -> Maybe Char
find test t = foldr (\c later -> if test c then Just c else later) Nothing t
{-# INLINE find #-}

findIndex :: (Char -> Bool) -> Text -> Maybe Int
findIndex test !t = go 0 0
  where
    go !index !at
      | at >= size t = Nothing
      | Iter c width <- iter t at = if test c then Just index else go (index + 1) (at + width)
{-# INLINE findIndex #-}

zip :: Text -> Text -> [(Char, Char)]
zip a b = Prelude.zip (unpack a) (unpack b)
{-# INLINE zip #-}
