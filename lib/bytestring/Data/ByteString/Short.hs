{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- | Compact byte strings that the collector may move, for keeping many small ones.
module Data.ByteString.Short
  ( ShortByteString (..), toShort, fromShort, pack, unpack, empty, null, length, index
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import qualified Data.ByteString as S
import Data.ByteString.Internal.Type (failure, readBytes, unsafeCreate)
import Data.String (IsString (..))
import Foreign.C.String (CString, CStringLen)
import GHC.Base hiding (empty)
import GHC.Ptr (Ptr (..))
import GHC.Word (Word8 (..))
import Prelude hiding (length, null)

data ShortByteString = SBS ByteArray#

toShort :: S.ByteString -> ShortByteString
toShort bytes = case S.length bytes of
  I# size -> readBytes bytes (\(Ptr from) -> IO (\s0 -> case newByteArray# size s0 of
    (# s1, to #) -> case unsafeFreezeByteArray# to (copyAddrToByteArray# from to 0# size s1) of
      (# s2, frozen #) -> (# s2, SBS frozen #)))

fromShort :: ShortByteString -> S.ByteString
fromShort short@(SBS from) = unsafeCreate (length short) (\(Ptr to) -> IO (\s0 ->
  case copyByteArrayToAddr# from 0# to (sizeofByteArray# from) s0 of s1 -> (# s1, () #)))

pack :: [Word8] -> ShortByteString
pack = toShort . S.pack

unpack :: ShortByteString -> [Word8]
unpack short = map (index short) [0 .. length short - 1]

empty :: ShortByteString
empty = toShort S.empty

null :: ShortByteString -> Bool
null short = length short == 0

length :: ShortByteString -> Int
length (SBS bytes) = I# (sizeofByteArray# bytes)

index :: ShortByteString -> Int -> Word8
index short@(SBS bytes) at@(I# offset)
  | at >= 0 && at < length short = W8# (indexWord8Array# bytes offset)
  | otherwise = failure "Short.index" ("error in array index; " ++ show at ++ " not in range [0.." ++ show (length short) ++ ")")

packCString :: CString -> IO ShortByteString
packCString = fmap toShort . S.packCString

packCStringLen :: CStringLen -> IO ShortByteString
packCStringLen = fmap toShort . S.packCStringLen

useAsCString :: ShortByteString -> (CString -> IO a) -> IO a
useAsCString = S.useAsCString . fromShort

useAsCStringLen :: ShortByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen = S.useAsCStringLen . fromShort

instance Eq ShortByteString where
  a == b = length a == length b && compare a b == EQ

instance Ord ShortByteString where
  compare a@(SBS x) b@(SBS y) = case min (length a) (length b) of
    I# common -> compare (I# (compareByteArrays# x 0# y 0# common)) 0 <> compare (length a) (length b)

instance Semigroup ShortByteString where
  a <> b = mconcat [a, b]

instance Monoid ShortByteString where
  mempty = empty
  mconcat = toShort . S.concat . map fromShort

instance Show ShortByteString where
  showsPrec precedence = showsPrec precedence . fromShort

instance Read ShortByteString where
  readsPrec precedence text = [(toShort x, rest) | (x, rest) <- readsPrec precedence text]

instance IsString ShortByteString where
  fromString = toShort . fromString

instance NFData ShortByteString where
  rnf = rwhnf
