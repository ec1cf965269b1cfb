-- | Strict text by offsets in code units, with no checks.
--
-- A code unit is a byte. The names with @Word16@ count the same units, so that code written for
-- UTF-16, which moves by what 'iter' gives, still works.
module Data.Text.Unsafe
  ( Iter (..), iter, iter_, iterArray, reverseIter, reverseIter_, reverseIterArray, unsafeHead, unsafeTail
  , lengthWord8, takeWord8, dropWord8, lengthWord16, takeWord16, dropWord16
  , inlineInterleaveST, inlinePerformIO, unsafeDupablePerformIO
  ) where

import Data.Text.Array (Array)
import Data.Text.Internal.Type
import Data.Text.Internal.Utf8
import GHC.ST (ST, unsafeDupableInterleaveST)
import System.IO.Unsafe (unsafeDupablePerformIO)

iter_ :: Text -> Int -> Int
iter_ t at = widthFromLead (byteAt t at)

iterArray :: Array -> Int -> Iter
iterArray = decode

-- | The character whose last unit is at an offset, and the negative distance to the one before it.
reverseIter :: Text -> Int -> (Char, Int)
reverseIter t at = case reverseIterArray (arrayOf t) (offsetOf t + at) of Iter c distance -> (c, distance)
{-# INLINE reverseIter #-}

reverseIter_ :: Text -> Int -> Int
reverseIter_ t = snd . reverseIter t

reverseIterArray :: Array -> Int -> Iter
reverseIterArray array at = case decodeBefore array (at + 1) of Iter c width -> Iter c (negate width)
{-# INLINE reverseIterArray #-}

unsafeHead :: Text -> Char
unsafeHead t = case iter t 0 of Iter c _ -> c

unsafeTail :: Text -> Text
unsafeTail t = dropBytes (iter_ t 0) t

lengthWord8, lengthWord16 :: Text -> Int
lengthWord8 = size
lengthWord16 = size

takeWord8, dropWord8, takeWord16, dropWord16 :: Int -> Text -> Text
takeWord8 = takeBytes
dropWord8 = dropBytes
takeWord16 = takeBytes
dropWord16 = dropBytes

inlineInterleaveST :: ST s a -> ST s a
inlineInterleaveST = unsafeDupableInterleaveST

inlinePerformIO :: IO a -> a
inlinePerformIO = unsafeDupablePerformIO
