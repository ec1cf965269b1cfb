-- | The address in a foreign pointer, with nothing to keep its memory alive.
module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import GHC.ForeignPtr
