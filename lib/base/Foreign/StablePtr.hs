-- | References to Haskell values that C can hold, as indices into a table.
module Foreign.StablePtr
  ( StablePtr, newStablePtr, deRefStablePtr, freeStablePtr, castStablePtrToPtr, castPtrToStablePtr
  ) where

import Data.IORef
import Foreign.Storable
import GHC.Arr
import GHC.Base (Any, RealWorld)
import GHC.IO (stToIO, unsafePerformIO)
import GHC.Ptr
import Prelude
import Unsafe.Coerce (unsafeCoerce)

newtype StablePtr a = StablePtr (Ptr ())
  deriving (Eq, Storable)

-- | The values, and the indices that are free. Index 0 is never used, since it is the null address.
data Table = Table (STArray RealWorld Int Any) [Int]

table :: IORef Table
table = unsafePerformIO (stToIO (newSTArray (0, 0) freed) >>= \slots -> newIORef (Table slots []))
{-# NOINLINE table #-}

freed :: Any
freed = errorWithoutStackTrace "deRefStablePtr: the pointer has been freed"

newStablePtr :: a -> IO (StablePtr a)
newStablePtr x = readIORef table >>= \(Table slots unused) -> case unused of
  slot : others -> do
    stToIO (writeSTArray slots slot (unsafeCoerce x))
    writeIORef table (Table slots others)
    return (StablePtr (plusPtr nullPtr slot))
  [] -> do
    let size = numElementsSTArray slots
    larger <- stToIO (newSTArray (0, 2 * size - 1) freed)
    stToIO (mapM_ (\slot -> readSTArray slots slot >>= writeSTArray larger slot) [0 .. size - 1])
    writeIORef table (Table larger [size .. 2 * size - 1])
    newStablePtr x

deRefStablePtr :: StablePtr a -> IO a
deRefStablePtr (StablePtr p) =
  readIORef table >>= \(Table slots _) -> unsafeCoerce <$> stToIO (readSTArray slots (minusPtr p nullPtr))

freeStablePtr :: StablePtr a -> IO ()
freeStablePtr (StablePtr p) = readIORef table >>= \(Table slots unused) -> do
  stToIO (writeSTArray slots (minusPtr p nullPtr) freed)
  writeIORef table (Table slots (minusPtr p nullPtr : unused))

castStablePtrToPtr :: StablePtr a -> Ptr ()
castStablePtrToPtr (StablePtr p) = p

castPtrToStablePtr :: Ptr () -> StablePtr a
castPtrToStablePtr = StablePtr
