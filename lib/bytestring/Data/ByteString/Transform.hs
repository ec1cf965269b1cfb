-- | Making strict byte strings, from nothing and from others.
module Data.ByteString.Transform
  ( singleton, pack, unpack, cons, snoc, copy, replicate, unfoldr, unfoldrN, map, reverse
  , intersperse, intercalate, transpose, concatMap, filter, partition, sort, mapAccumL, mapAccumR
  , scanl, scanl1, scanr, scanr1, packZipWith, unzip
  ) where

import Control.Monad (foldM_, forM_, void)
import Data.ByteString.Internal.Type
import qualified Data.ByteString.Search as S
import Data.ByteString.Unsafe
import qualified Data.List as List
import Data.Word (Word8)
import Foreign.Marshal.Array (allocaArray)
import Foreign.Marshal.Utils (fillBytes)
import Foreign.Storable
import GHC.Ptr
import Prelude hiding
  (concat, concatMap, filter, length, map, replicate, reverse, scanl, scanl1, scanr, scanr1, unzip)
import System.IO.Unsafe (unsafeDupablePerformIO)

infixr 5 `cons`
infixl 5 `snoc`

-- | Every byte in order, which single bytes are slices of.
alphabet :: ByteString
alphabet = generate 256 fromIntegral
{-# NOINLINE alphabet #-}

singleton :: Word8 -> ByteString
singleton byte = unsafeSlice (fromIntegral byte) 1 alphabet

pack :: [Word8] -> ByteString
pack = packBytes

unpack :: ByteString -> [Word8]
unpack bytes = unpackWith id bytes
{-# INLINE unpack #-}

cons :: Word8 -> ByteString -> ByteString
cons byte = append (singleton byte)

snoc :: ByteString -> Word8 -> ByteString
snoc bytes byte = append bytes (singleton byte)

-- | The same bytes in memory of their own, so that a larger string can be freed.
copy :: ByteString -> ByteString
copy bytes = unsafeCreate (length bytes) (\p -> void (copyInto p bytes))

replicate :: Int -> Word8 -> ByteString
replicate size byte = if size <= 0 then empty else unsafeCreate size (\p -> fillBytes p byte size)

unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
unfoldr step = concat . go 64
  where
    go size seed = case unfoldrN size step seed of
      (piece, next) -> piece : maybe [] (go (2 * size)) next
{-# INLINE unfoldr #-}

-- | At most so many bytes, and the seed after them if the function has not stopped.
unfoldrN :: Int -> (a -> Maybe (Word8, a)) -> a -> (ByteString, Maybe a)
unfoldrN size step start = unsafeDupablePerformIO (createUptoN' (max 0 size) (\p ->
  let go !at seed
        | at >= size = return (at, Just seed)
        | otherwise = case step seed of
            Nothing -> return (at, Nothing)
            Just (byte, next) -> pokeElemOff p at byte >> go (at + 1) next
  in go 0 start))
{-# INLINE unfoldrN #-}

map :: (Word8 -> Word8) -> ByteString -> ByteString
map change !bytes = generate (length bytes) (\at -> change $! unsafeIndex bytes at)
{-# INLINE map #-}

reverse :: ByteString -> ByteString
reverse bytes = generate (length bytes) (\at -> unsafeIndex bytes (length bytes - 1 - at))

intersperse :: Word8 -> ByteString -> ByteString
intersperse separator bytes =
  generate (max 0 (2 * length bytes - 1)) (\at -> if odd at then separator else unsafeIndex bytes (at `quot` 2))

intercalate :: ByteString -> [ByteString] -> ByteString
intercalate separator = concat . List.intersperse separator

transpose :: [ByteString] -> [ByteString]
transpose = List.map pack . List.transpose . List.map unpack

concatMap :: (Word8 -> ByteString) -> ByteString -> ByteString
concatMap expand = concat . List.map expand . unpack

filter :: (Word8 -> Bool) -> ByteString -> ByteString
filter wanted !bytes = unsafeCreateUptoN (length bytes) (\p ->
  let go !from !to
        | from >= length bytes = return to
        | !byte <- unsafeIndex bytes from =
            if wanted byte then pokeElemOff p to byte >> go (from + 1) (to + 1) else go (from + 1) to
  in go 0 0)
{-# INLINE filter #-}

partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
partition wanted bytes = (filter wanted bytes, filter (not . wanted) bytes)

-- | By counting each byte.
sort :: ByteString -> ByteString
sort bytes = unsafeCreate (length bytes) (\p -> allocaArray 256 (\counts -> do
  fillBytes counts 0 (256 * sizeOf (0 :: Int))
  forM_ (unpackWith fromIntegral bytes) (\byte -> peekElemOff counts byte >>= pokeElemOff counts byte . (+ 1))
  foldM_ (\to byte -> peekElemOff counts byte >>= \n -> plusPtr to n <$ fillBytes to (fromIntegral byte) n) p [0 .. 255]))

-- | Maps with a state, from an index in steps of 1 or -1.
mapAccum :: Int -> Int -> (a -> Word8 -> (a, Word8)) -> a -> ByteString -> (a, ByteString)
mapAccum first stride step start bytes = case unsafeDupablePerformIO (createUptoN' (length bytes) fill) of
  (mapped, final) -> (final, mapped)
  where
    fill p = go first start
      where
        go !at !state
          | at < 0 || at >= length bytes = return (length bytes, state)
          | (next, byte) <- step state $! unsafeIndex bytes at = pokeElemOff p at byte >> go (at + stride) next
{-# INLINE mapAccum #-}

mapAccumL, mapAccumR :: (a -> Word8 -> (a, Word8)) -> a -> ByteString -> (a, ByteString)
mapAccumL step start bytes = mapAccum 0 1 step start bytes
mapAccumR step start bytes = mapAccum (length bytes - 1) (-1) step start bytes

scanl, scanr :: (Word8 -> Word8 -> Word8) -> Word8 -> ByteString -> ByteString
scanl step start bytes = case mapAccumL (\state byte -> (step state byte, state)) start bytes of
  (final, earlier) -> snoc earlier final
scanr step start bytes = case mapAccumR (\state byte -> (step byte state, state)) start bytes of
  (final, later) -> cons final later

scanl1, scanr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString
scanl1 step = maybe empty (uncurry (scanl step)) . S.uncons
scanr1 step = maybe empty (\(rest, final) -> scanr step final rest) . S.unsnoc

packZipWith :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString -> ByteString
packZipWith combine a b = generate (min (length a) (length b)) (\at -> combine (unsafeIndex a at) (unsafeIndex b at))

unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip pairs = (pack (List.map fst pairs), pack (List.map snd pairs))
