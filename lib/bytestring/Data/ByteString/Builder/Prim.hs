-- | Builders from encodings of bounded size, which combine under one check for room.
module Data.ByteString.Builder.Prim
  ( BoundedPrim, FixedPrim, emptyB, emptyF, (>*<), (>$<), eitherB, condB, liftFixedToBounded
  , primBounded, primMapListBounded, primUnfoldrBounded, primMapByteStringBounded, primMapLazyByteStringBounded
  , primFixed, primMapListFixed, primUnfoldrFixed, primMapByteStringFixed, primMapLazyByteStringFixed
  , module Data.ByteString.Builder.Prim.Encodings
  ) where

import qualified Data.ByteString as S
import Data.ByteString.Builder.Type
import Data.ByteString.Builder.Prim.Encodings
import Data.ByteString.Builder.Prim.Internal
import qualified Data.ByteString.Lazy.Internal as L
import Data.List (uncons)
import Data.Word (Word8)

primBounded :: BoundedPrim a -> a -> Builder
primBounded encoding x = bounded (sizeBound encoding) (runB encoding x)
{-# INLINE primBounded #-}

primUnfoldrBounded :: BoundedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrBounded encoding step = go
  where
    go seed = maybe empty (\(x, next) -> primBounded encoding x <> go next) (step seed)
{-# INLINE primUnfoldrBounded #-}

primMapListBounded :: BoundedPrim a -> [a] -> Builder
primMapListBounded encoding = primUnfoldrBounded encoding uncons
{-# INLINE primMapListBounded #-}

primMapByteStringBounded :: BoundedPrim Word8 -> S.ByteString -> Builder
primMapByteStringBounded encoding = primUnfoldrBounded encoding S.uncons
{-# INLINE primMapByteStringBounded #-}

primMapLazyByteStringBounded :: BoundedPrim Word8 -> L.ByteString -> Builder
primMapLazyByteStringBounded encoding = L.foldrChunks ((<>) . primMapByteStringBounded encoding) empty
{-# INLINE primMapLazyByteStringBounded #-}

primFixed :: FixedPrim a -> a -> Builder
primFixed encoding = primBounded (toB encoding)
{-# INLINE primFixed #-}

primUnfoldrFixed :: FixedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrFixed encoding = primUnfoldrBounded (toB encoding)
{-# INLINE primUnfoldrFixed #-}

primMapListFixed :: FixedPrim a -> [a] -> Builder
primMapListFixed encoding = primMapListBounded (toB encoding)
{-# INLINE primMapListFixed #-}

primMapByteStringFixed :: FixedPrim Word8 -> S.ByteString -> Builder
primMapByteStringFixed encoding = primMapByteStringBounded (toB encoding)
{-# INLINE primMapByteStringFixed #-}

primMapLazyByteStringFixed :: FixedPrim Word8 -> L.ByteString -> Builder
primMapLazyByteStringFixed encoding = primMapLazyByteStringBounded (toB encoding)
{-# INLINE primMapLazyByteStringFixed #-}
