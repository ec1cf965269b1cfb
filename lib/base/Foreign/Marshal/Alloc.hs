-- | Raw memory, for the length of an action or until it is freed.
module Foreign.Marshal.Alloc
  ( alloca, allocaBytes, allocaBytesAligned, malloc, mallocBytes, calloc, callocBytes
  , realloc, reallocBytes, free, finalizerFree
  ) where

import Foreign.Storable
import GHC.ForeignPtr
import GHC.IO.Exception
import GHC.Ptr
import Prelude

foreign import ccall unsafe "malloc" allocate :: Int -> IO (Ptr a)
foreign import ccall unsafe "calloc" allocateZeroed :: Int -> Int -> IO (Ptr a)
foreign import ccall unsafe "realloc" resize :: Ptr a -> Int -> IO (Ptr b)
foreign import ccall unsafe "free" free :: Ptr a -> IO ()
foreign import ccall unsafe "&free" finalizerFree :: FunPtr (Ptr a -> IO ())

-- | Room for one value while an action runs.
alloca :: forall a b. Storable a => (Ptr a -> IO b) -> IO b
alloca = allocaBytesAligned (sizeOf (undefined :: a)) (alignment (undefined :: a))

allocaBytes :: Int -> (Ptr a -> IO b) -> IO b
allocaBytes size = allocaBytesAligned size 16

allocaBytesAligned :: Int -> Int -> (Ptr a -> IO b) -> IO b
allocaBytesAligned size align use = mallocPlainForeignPtrAlignedBytes size align >>= \p -> withForeignPtr p use

orExhausted :: String -> IO (Ptr a) -> IO (Ptr a)
orExhausted location request = request >>= \p ->
  if p == nullPtr then ioError (IOError Nothing ResourceExhausted location "out of memory" Nothing Nothing) else return p

-- | Room for one value until it is freed. 'calloc' fills it with zeros.
malloc, calloc :: Storable a => IO (Ptr a)
malloc = forOne mallocBytes
calloc = forOne callocBytes

forOne :: forall a. Storable a => (Int -> IO (Ptr a)) -> IO (Ptr a)
forOne request = request (sizeOf (undefined :: a))

mallocBytes, callocBytes :: Int -> IO (Ptr a)
mallocBytes size = orExhausted "malloc" (allocate size)
callocBytes size = orExhausted "calloc" (allocateZeroed 1 size)

realloc :: Storable b => Ptr a -> IO (Ptr b)
realloc p = forOne (reallocBytes (castPtr p))

-- | Changes the size of a block, which may move. A size of zero frees it.
reallocBytes :: Ptr a -> Int -> IO (Ptr a)
reallocBytes p 0 = nullPtr <$ free p
reallocBytes p size = orExhausted "realloc" (resize p size)
