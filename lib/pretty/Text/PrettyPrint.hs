-- | Documents that are laid out to fit a page.
module Text.PrettyPrint (module Text.PrettyPrint.HughesPJ) where

import Text.PrettyPrint.HughesPJ hiding
  (first, maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc)
