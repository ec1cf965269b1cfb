-- | Memory for byte strings.
--
-- A pinned array costs the runtime a call to @malloc@ and one to @free@, so short strings share one.
-- As in GHC, a short string that lives on keeps its whole block of four kilobytes alive.
module Data.ByteString.Internal.Buffer (newBuffer) where

import Data.IORef
import Data.Word (Word8)
import GHC.ForeignPtr
import System.IO.Unsafe (unsafePerformIO)

-- | The unused end of a block, and its size.
data Spare = Spare !(ForeignPtr Word8) !Int

blockSize :: Int
blockSize = 4096

newBlock :: IO Spare
newBlock = mallocPlainForeignPtrBytes blockSize >>= \block -> return $! Spare block blockSize

spare :: IORef Spare
spare = unsafePerformIO (newBlock >>= newIORef)
{-# NOINLINE spare #-}

-- | Room for so many bytes, at an address that is a multiple of eight.
newBuffer :: Int -> IO (ForeignPtr Word8)
newBuffer size
  | size < 0 || size > blockSize `quot` 8 = mallocPlainForeignPtrBytes size
  | otherwise = do
      let taken = (size + 7) `quot` 8 * 8
      Spare start room <- readIORef spare >>= \old@(Spare _ left) -> if left >= taken then return old else newBlock
      writeIORef spare $! Spare (plusForeignPtr start taken) (room - taken)
      return start
{-# NOINLINE newBuffer #-}
