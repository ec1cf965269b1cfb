-- | The order of the bytes in a word.
module GHC.ByteOrder (ByteOrder (..), targetByteOrder) where

import Prelude

data ByteOrder = BigEndian | LittleEndian
  deriving (Eq, Ord, Bounded, Enum, Read, Show)

-- | The same on both of lazuli's targets.
targetByteOrder :: ByteOrder
targetByteOrder = LittleEndian
