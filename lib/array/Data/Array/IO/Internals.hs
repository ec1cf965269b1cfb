-- | The representation of mutable arrays in 'IO'.
module Data.Array.IO.Internals
  ( IOArray (..), IOUArray (..), castIOUArray, unsafeFreezeIOUArray, unsafeThawIOUArray
  ) where

import Control.Monad.ST (stToIO)
import Data.Array.Base
import Data.Array.Classes (IOUArray (..))
import GHC.IOArray (IOArray (..))

-- | The same bytes, as elements of another type. The bounds stay as they are.
castIOUArray :: IOUArray i a -> IO (IOUArray i b)
castIOUArray (IOUArray a) = stToIO (IOUArray <$> castSTUArray a)

unsafeFreezeIOUArray :: IOUArray i e -> IO (UArray i e)
unsafeFreezeIOUArray (IOUArray a) = stToIO (unsafeFreezeSTUArray a)

unsafeThawIOUArray :: UArray i e -> IO (IOUArray i e)
unsafeThawIOUArray a = stToIO (IOUArray <$> unsafeThawSTUArray a)
