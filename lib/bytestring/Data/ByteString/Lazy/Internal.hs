{-# LANGUAGE TypeFamilies #-}
-- | The representation of lazy byte strings.
module Data.ByteString.Lazy.Internal
  ( ByteString (..), chunk, foldrChunks, foldlChunks, fromChunks, toChunks, fromStrict, toStrict
  , packBytes, packChars, unpackBytes, unpackChars, defaultChunkSize, smallChunkSize, chunkOverhead
  , invariant, checkInvariant
  ) where

import Control.DeepSeq (NFData (..))
import qualified Data.ByteString.Internal.Type as S
import qualified Data.ByteString.Search as S
import qualified Data.ByteString.Transform as S
import Data.Data.Abstract
import Data.List (uncons)
import Data.Word (Word8)
import GHC.Exts (IsList (..), IsString (..), build)

-- | A lazy list of strict chunks, none of which is empty.
data ByteString = Empty | Chunk !S.ByteString ByteString

-- | Puts a chunk in front, unless it is empty.
chunk :: S.ByteString -> ByteString -> ByteString
chunk bytes rest = if S.null bytes then rest else Chunk bytes rest

foldrChunks :: (S.ByteString -> a -> a) -> a -> ByteString -> a
foldrChunks step end = go
  where
    go Empty = end
    go (Chunk bytes rest) = step bytes (go rest)
{-# INLINE foldrChunks #-}

-- | Strict in its state.
foldlChunks :: (a -> S.ByteString -> a) -> a -> ByteString -> a
foldlChunks step = go
  where
    go !state Empty = state
    go state (Chunk bytes rest) = go (step state bytes) rest
{-# INLINE foldlChunks #-}

-- | Whether no chunk is empty; and the same bytes, with an error in place of an empty chunk.
invariant :: ByteString -> Bool
invariant = foldrChunks ((&&) . not . S.null) True

checkInvariant :: ByteString -> ByteString
checkInvariant = foldrChunks (\bytes -> if S.null bytes then S.failure "Lazy" "invariant violation" else Chunk bytes) Empty

fromChunks :: [S.ByteString] -> ByteString
fromChunks = foldr chunk Empty

toChunks :: ByteString -> [S.ByteString]
toChunks = foldrChunks (:) []

fromStrict :: S.ByteString -> ByteString
fromStrict bytes = chunk bytes Empty

toStrict :: ByteString -> S.ByteString
toStrict = S.concat . toChunks

-- | The chunks grow, so that a short list takes little room and a long one is not read far ahead.
packBytes :: [Word8] -> ByteString
packBytes = go 32
  where
    go size bytes = case S.unfoldrN size uncons bytes of
      (piece, rest) -> chunk piece (maybe Empty (go (min smallChunkSize (2 * size))) rest)

packChars :: String -> ByteString
packChars = packBytes . map S.c2w

unpackBytes :: ByteString -> [Word8]
unpackBytes bytes = build (\cons nil -> foldrChunks (flip (S.foldr cons)) nil bytes)
{-# INLINE unpackBytes #-}

unpackChars :: ByteString -> String
unpackChars bytes = map S.w2c (unpackBytes bytes)
{-# INLINE unpackChars #-}

defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = 32 * 1024 - chunkOverhead
smallChunkSize = 4 * 1024 - chunkOverhead
chunkOverhead = 16

instance Eq ByteString where
  a == b = compare a b == EQ

instance Ord ByteString where
  compare Empty Empty = EQ
  compare Empty _ = LT
  compare _ Empty = GT
  compare (Chunk a as) (Chunk b bs) =
    compare (S.take common a) (S.take common b) <> compare (chunk (S.drop common a) as) (chunk (S.drop common b) bs)
    where
      common = min (S.length a) (S.length b)

instance Semigroup ByteString where
  a <> b = foldrChunks Chunk b a

instance Monoid ByteString where
  mempty = Empty

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . unpackChars

instance Read ByteString where
  readsPrec precedence text = [(packChars x, rest) | (x, rest) <- readsPrec precedence text]

instance IsString ByteString where
  fromString = packChars

instance IsList ByteString where
  type Item ByteString = Word8
  fromList = packBytes
  toList = unpackBytes

instance NFData ByteString where
  rnf = foldlChunks const ()

instance Data ByteString where
  gfoldl apply start x = start packBytes `apply` unpackBytes x
  gunfold apply start _ = apply (start packBytes)
  toConstr _ = soleConstr "Data.ByteString.Lazy.ByteString" "pack"
  dataTypeOf _ = soleType "Data.ByteString.Lazy.ByteString" "pack"
