{-# LANGUAGE MagicHash #-}
-- | Operations on byte strings that check no bounds, or that share memory with C.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeTail, unsafeInit, unsafeLast, unsafeIndex, unsafeTake, unsafeDrop
  , unsafeUseAsCString, unsafeUseAsCStringLen, unsafePackCString, unsafePackCStringLen
  , unsafePackMallocCString, unsafePackMallocCStringLen, unsafePackAddress, unsafePackAddressLen
  , unsafePackCStringFinalizer, unsafeFinalize
  ) where

import Data.ByteString.Internal.Type
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import Foreign.Marshal.Alloc (free)
import GHC.Base (Addr#)
import GHC.ForeignPtr
import GHC.Ptr
import Prelude hiding (length)

unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead bytes = unsafeIndex bytes 0
unsafeLast bytes = unsafeIndex bytes (length bytes - 1)

unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = unsafeDrop 1
unsafeInit bytes = unsafeTake (length bytes - 1) bytes

unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake count bytes = unsafeSlice 0 count bytes
unsafeDrop count bytes = unsafeSlice count (length bytes - count) bytes

-- | The bytes themselves, with no zero after them.
unsafeUseAsCString :: ByteString -> (CString -> IO a) -> IO a
unsafeUseAsCString (Bytes address owner _) = withForeignPtr (ForeignPtr address owner)

unsafeUseAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
unsafeUseAsCStringLen bytes use = unsafeUseAsCString bytes (\p -> use (p, length bytes))

foreign import ccall unsafe "strlen" strlen :: CString -> IO Int

unsafePackCString, unsafePackMallocCString :: CString -> IO ByteString
unsafePackCString p = strlen p >>= curry unsafePackCStringLen p
unsafePackMallocCString p = strlen p >>= curry unsafePackMallocCStringLen p

unsafePackCStringLen, unsafePackMallocCStringLen :: CStringLen -> IO ByteString
unsafePackCStringLen (Ptr address, count) = return (fromBuffer (ForeignPtr address FinalPtr) count)
unsafePackMallocCStringLen (p, count) = unsafePackCStringFinalizer (castPtr p) count (free p)

unsafePackAddress :: Addr# -> IO ByteString
unsafePackAddress address = unsafePackCString (Ptr address)

unsafePackAddressLen :: Int -> Addr# -> IO ByteString
unsafePackAddressLen count address = unsafePackCStringLen (Ptr address, count)

-- | The finalizer runs at 'unsafeFinalize'.
unsafePackCStringFinalizer :: Ptr Word8 -> Int -> IO () -> IO ByteString
unsafePackCStringFinalizer p count finalizer = (`fromBuffer` count) <$> newConcForeignPtr p finalizer

unsafeFinalize :: ByteString -> IO ()
unsafeFinalize (Bytes address owner _) = finalizeForeignPtr (ForeignPtr address owner)
