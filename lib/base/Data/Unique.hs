-- | Values that differ from all made before them.
module Data.Unique (Unique, newUnique, hashUnique) where

import GHC.IORef
import Prelude
import System.IO.Unsafe (unsafePerformIO)

newtype Unique = Unique Int
  deriving (Eq, Ord)

latest :: IORef Int
latest = unsafePerformIO (newIORef 0)
{-# NOINLINE latest #-}

newUnique :: IO Unique
newUnique = atomicModifyIORef' latest (\n -> (n + 1, Unique (n + 1)))

hashUnique :: Unique -> Int
hashUnique (Unique n) = n
