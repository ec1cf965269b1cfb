-- | Turning values into strings.
module Text.Show (ShowS, Show (..), shows, showChar, showString, showParen, showListWith) where

import GHC.Show

-- | A list between brackets and commas, given how to show an element.
showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith = showList__
