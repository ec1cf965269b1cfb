-- | Documents that are laid out to fit a page, and whose parts can carry annotations.
module Text.PrettyPrint.Annotated (module Text.PrettyPrint.Annotated.HughesPJ) where

import Text.PrettyPrint.Annotated.HughesPJ hiding
  (first, maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc)
