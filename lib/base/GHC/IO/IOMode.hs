-- | The ways to open a file.
module GHC.IO.IOMode (IOMode (..)) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Read
import GHC.Show

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Ix, Enum, Read, Show)
