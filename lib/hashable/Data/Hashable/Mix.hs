{-# LANGUAGE MagicHash #-}
-- | The FNV-1 hash function (Fowler, Noll and Vo), on words and on bytes.
module Data.Hashable.Mix (Salt, defaultSalt, mix, hashPtr, hashPtrWithSalt, hashByteArray, hashByteArrayWithSalt) where

import Control.Monad (foldM)
import Data.Bits (xor)
import Data.List (foldl')
import Data.Word (Word8)
import Foreign.Storable (peekByteOff)
import GHC.Exts

type Salt = Int

defaultSalt :: Salt
defaultSalt = -3750763034362895579

mix :: Salt -> Int -> Salt
mix salt word = (salt * 1099511628211) `xor` word

-- | So many bytes at an address.
hashPtr :: Ptr a -> Int -> IO Int
hashPtr p count = hashPtrWithSalt p count defaultSalt

hashPtrWithSalt :: Ptr a -> Int -> Salt -> IO Salt
hashPtrWithSalt p count start = foldM step start [0 .. count - 1]
  where
    step salt at = peekByteOff p at >>= \byte -> return $! mix salt (fromIntegral (byte :: Word8))

-- | From an offset, so many bytes.
hashByteArray :: ByteArray# -> Int -> Int -> Int
hashByteArray bytes offset count = hashByteArrayWithSalt bytes offset count defaultSalt

hashByteArrayWithSalt :: ByteArray# -> Int -> Int -> Salt -> Salt
hashByteArrayWithSalt bytes offset count start = foldl' step start [offset .. offset + count - 1]
  where
    step salt (I# at) = mix salt (I# (word2Int# (indexWord8Array# bytes at)))
