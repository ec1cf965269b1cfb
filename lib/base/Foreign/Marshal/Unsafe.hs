-- | Marshalling inside a pure function.
module Foreign.Marshal.Unsafe (unsafeLocalState) where

import GHC.Base
import GHC.IO.Unsafe

-- | The result of an action whose only effects are on memory of its own.
unsafeLocalState :: IO a -> a
unsafeLocalState = unsafeDupablePerformIO
