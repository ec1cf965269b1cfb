-- | Handles and their settings.
module GHC.IO.Handle.Types
  ( Handle (..), Stream, BufferMode (..), SeekMode (..), Newline (..), NewlineMode (..)
  , nativeNewline, noNewlineTranslation, universalNewlineMode, nativeNewlineMode
  ) where

import GHC.Base
import GHC.Enum
import GHC.IO
import GHC.Ix
import GHC.Ptr
import GHC.Read
import GHC.Show

-- | The runtime's descriptor, buffers and encoding.
data Stream

-- | An open file or standard stream, with the name that errors give it.
data Handle = Handle FilePath !(Ptr Stream)

instance Eq Handle where
  Handle _ a == Handle _ b = a == b

instance Show Handle where
  showsPrec _ (Handle name _) = showString "{handle: " . showString name . showChar '}'

-- | When output leaves the buffer: at once, after each line, or when the buffer is full.
data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Read, Show)

-- | Where an offset counts from: the start, the present position or the end.
data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Ix, Enum, Read, Show)

data Newline = LF | CRLF
  deriving (Eq, Ord, Read, Show)

-- | The line ends that stand for @'\\n'@ outside the program.
data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Read, Show)

nativeNewline :: Newline
nativeNewline = LF

noNewlineTranslation, universalNewlineMode, nativeNewlineMode :: NewlineMode
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline
nativeNewlineMode = NewlineMode nativeNewline nativeNewline
