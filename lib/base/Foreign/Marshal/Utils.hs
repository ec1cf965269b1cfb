-- | Passing single values, Booleans and optional values to C, and moving bytes.
module Foreign.Marshal.Utils
  ( with, new, fromBool, toBool, maybeNew, maybeWith, maybePeek, withMany
  , copyBytes, moveBytes, fillBytes
  ) where

import Data.Word (Word8)
import Foreign.Marshal.Alloc
import Foreign.Storable
import GHC.Ptr
import Prelude

-- | A copy of a value, for the length of an action.
with :: Storable a => a -> (Ptr a -> IO b) -> IO b
with x use = alloca (\p -> poke p x >> use p)

-- | A copy of a value, until it is freed.
new :: Storable a => a -> IO (Ptr a)
new x = malloc >>= \p -> p <$ poke p x

fromBool :: Num a => Bool -> a
fromBool b = if b then 1 else 0

toBool :: (Eq a, Num a) => a -> Bool
toBool = (/= 0)

-- | In these three, the null address stands for 'Nothing'.
maybeNew :: (a -> IO (Ptr b)) -> Maybe a -> IO (Ptr b)
maybeNew = maybe (return nullPtr)

maybeWith :: (a -> (Ptr b -> IO c) -> IO c) -> Maybe a -> (Ptr b -> IO c) -> IO c
maybeWith = maybe ($ nullPtr)

maybePeek :: (Ptr a -> IO b) -> Ptr a -> IO (Maybe b)
maybePeek load p = if p == nullPtr then return Nothing else Just <$> load p

-- | Nests a bracketing function over a list.
withMany :: (a -> (b -> res) -> res) -> [a] -> ([b] -> res) -> res
withMany _ [] use = use []
withMany withOne (x : rest) use = withOne x (\y -> withMany withOne rest (use . (y :)))

-- | To the first address from the second, where the two areas are apart.
foreign import ccall unsafe "memcpy" copyBytes :: Ptr a -> Ptr a -> Int -> IO ()

-- | Like 'copyBytes', but the areas may overlap.
foreign import ccall unsafe "memmove" moveBytes :: Ptr a -> Ptr a -> Int -> IO ()

foreign import ccall unsafe "memset" fillBytes :: Ptr a -> Word8 -> Int -> IO ()
