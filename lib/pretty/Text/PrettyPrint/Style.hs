-- | How a document is rendered.
module Text.PrettyPrint.Style (Style (..), style, textOf) where

import Text.PrettyPrint.Layout

data Style = Style
  { mode :: Mode
  , lineLength :: Int
    -- | The line length divided by the most text that a line should hold, indentation aside.
  , ribbonsPerLine :: Float
  }
  deriving (Eq, Show)

style :: Style
style = Style {mode = PageMode, lineLength = 100, ribbonsPerLine = 1.5}

textOf :: TextDetails -> ShowS
textOf (Chr c) = (c :)
textOf (Str s) = (s ++)
textOf (PStr s) = (s ++)
