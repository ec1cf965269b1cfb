{-# LANGUAGE CPP #-}

-- | Documents that are laid out to fit a page.
module Text.PrettyPrint.HughesPJ
  ( Doc, TextDetails (..),
    char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational, semi, comma,
    colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace, parens, brackets, braces,
    quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes,
    empty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate,
    isEmpty, first, reduceDoc, render, Style (..), style, renderStyle, Mode (..), fullRender
  ) where

import Control.DeepSeq (NFData (..))
import Data.String (IsString (..))
import Prelude hiding ((<>))
import qualified Prelude
import Text.PrettyPrint.Layout
import Text.PrettyPrint.Style

newtype Doc = Doc {tree :: Tree ()}

#define DOC Doc
#include "Text/PrettyPrint/Combinators.inc"
