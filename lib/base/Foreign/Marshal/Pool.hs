-- | Blocks of memory that are freed together.
module Foreign.Marshal.Pool
  ( Pool, newPool, freePool, withPool, pooledMalloc, pooledMallocBytes, pooledRealloc
  , pooledReallocBytes, pooledMallocArray, pooledMallocArray0, pooledReallocArray
  , pooledReallocArray0, pooledNew, pooledNewArray, pooledNewArray0
  ) where

import Control.Exception (bracket)
import Data.IORef
import Data.List (delete)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Storable
import GHC.Ptr
import Prelude

newtype Pool = Pool (IORef [Ptr ()])

newPool :: IO Pool
newPool = Pool <$> newIORef []

freePool :: Pool -> IO ()
freePool (Pool blocks) = readIORef blocks >>= mapM_ free >> writeIORef blocks []

withPool :: (Pool -> IO b) -> IO b
withPool = bracket newPool freePool

adopt :: Pool -> IO (Ptr a) -> IO (Ptr a)
adopt (Pool blocks) request = request >>= \p -> p <$ modifyIORef blocks (castPtr p :)

-- | Puts a resized block in place of the old one.
replace :: Pool -> Ptr a -> IO (Ptr a) -> IO (Ptr a)
replace pool@(Pool blocks) old request = adopt pool (request <* modifyIORef blocks (delete (castPtr old)))

pooledMalloc :: Storable a => Pool -> IO (Ptr a)
pooledMalloc pool = adopt pool malloc

pooledMallocBytes :: Pool -> Int -> IO (Ptr a)
pooledMallocBytes pool = adopt pool . mallocBytes

pooledRealloc :: Storable a => Pool -> Ptr a -> IO (Ptr a)
pooledRealloc pool p = replace pool p (realloc p)

pooledReallocBytes :: Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocBytes pool p = replace pool p . reallocBytes p

pooledMallocArray, pooledMallocArray0 :: Storable a => Pool -> Int -> IO (Ptr a)
pooledMallocArray pool = adopt pool . mallocArray
pooledMallocArray0 pool = adopt pool . mallocArray0

pooledReallocArray, pooledReallocArray0 :: Storable a => Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocArray pool p = replace pool p . reallocArray p
pooledReallocArray0 pool p = replace pool p . reallocArray0 p

pooledNew :: Storable a => Pool -> a -> IO (Ptr a)
pooledNew pool x = pooledNewArray pool [x]

pooledNewArray :: Storable a => Pool -> [a] -> IO (Ptr a)
pooledNewArray pool = adopt pool . newArray

pooledNewArray0 :: Storable a => Pool -> a -> [a] -> IO (Ptr a)
pooledNewArray0 pool marker = adopt pool . newArray0 marker
