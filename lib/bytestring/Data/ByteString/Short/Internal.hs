{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- | The representation of short byte strings, and the operations on it.
module Data.ByteString.Short.Internal
  ( ShortByteString (..), toShort, fromShort, pack, unpack, empty, null, length, index
  , packCString, packCStringLen, useAsCString, useAsCStringLen, unsafeIndex, createFromPtr, copyToPtr
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import qualified Data.ByteString as S
import Data.ByteString.Internal.Type (failure, readBytes, unsafeCreate)
import Data.Data.Abstract
import Data.String (IsString (..))
import Foreign.C.String (CString, CStringLen)
import GHC.Base hiding (empty)
import GHC.Ptr (Ptr (..))
import GHC.Word (Word8 (..))
import Prelude hiding (length, null)

data ShortByteString = SBS ByteArray#

-- | Copies so many bytes.
createFromPtr :: Ptr a -> Int -> IO ShortByteString
createFromPtr (Ptr from) (I# size) = IO (\s0 -> case newByteArray# size s0 of
  (# s1, to #) -> case unsafeFreezeByteArray# to (copyAddrToByteArray# from to 0# size s1) of
    (# s2, frozen #) -> (# s2, SBS frozen #))

-- | Copies from an offset to an address, so many bytes.
copyToPtr :: ShortByteString -> Int -> Ptr a -> Int -> IO ()
copyToPtr (SBS from) (I# offset) (Ptr to) (I# size) = IO (\s0 ->
  case copyByteArrayToAddr# from offset to size s0 of s1 -> (# s1, () #))

toShort :: S.ByteString -> ShortByteString
toShort bytes = readBytes bytes (\from -> createFromPtr from (S.length bytes))

fromShort :: ShortByteString -> S.ByteString
fromShort short = unsafeCreate (length short) (\to -> copyToPtr short 0 to (length short))

pack :: [Word8] -> ShortByteString
pack = toShort . S.pack

unpack :: ShortByteString -> [Word8]
unpack short = map (unsafeIndex short) [0 .. length short - 1]

empty :: ShortByteString
empty = toShort S.empty

null :: ShortByteString -> Bool
null short = length short == 0

length :: ShortByteString -> Int
length (SBS bytes) = I# (sizeofByteArray# bytes)

unsafeIndex, index :: ShortByteString -> Int -> Word8
unsafeIndex (SBS bytes) (I# at) = W8# (indexWord8Array# bytes at)
index short at
  | at >= 0 && at < length short = unsafeIndex short at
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

instance Data ShortByteString where
  gfoldl apply start x = start pack `apply` unpack x
  gunfold apply start _ = apply (start pack)
  toConstr _ = soleConstr "Data.ByteString.Short.ShortByteString" "pack"
  dataTypeOf _ = soleType "Data.ByteString.Short.ShortByteString" "pack"
