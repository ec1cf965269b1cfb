{-# LANGUAGE CPP #-}

-- | Documents that are laid out to fit a page, and whose parts can carry annotations.
module Text.PrettyPrint.Annotated.HughesPJ
  ( Doc, TextDetails (..), AnnotDetails (..), annotate, Span (..), renderSpans, renderDecorated,
    renderDecoratedM, fullRenderAnn,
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

newtype Doc a = Doc {tree :: Tree a}
  deriving Functor

#define DOC (Doc a)
#include "Text/PrettyPrint/Combinators.inc"

annotate :: a -> Doc a -> Doc a
annotate note doc = marker AnnotStart <> doc <> marker (AnnotEnd note)
  where
    marker details = Doc (Leaf (Piece details End))

fullRenderAnn :: Mode -> Int -> Float -> (AnnotDetails a -> r -> r) -> r -> Doc a -> r
fullRenderAnn how page ribbons put end = display how page ribbons put end . layout . tree

-- | A piece of the rendered text, or one end of an annotated part.
data Event a = Text String | Open a | Close a

events :: Doc a -> [Event a]
events = fst . fullRenderAnn (mode style) (lineLength style) (ribbonsPerLine style) add ([], [])
  where
    add details ~(later, notes) = case details of
      NoAnnot piece _ -> (Text (textOf piece "") : later, notes)
      AnnotEnd note -> (Close note : later, note : notes)
      AnnotStart -> (map Open (take 1 notes) ++ later, drop 1 notes)

-- | Where an annotated part lies in the rendered text, in characters.
data Span a = Span {spanStart :: !Int, spanLength :: !Int, spanAnnotation :: a}
  deriving (Eq, Show, Functor)

-- | The text, and its annotated parts in the order in which they start.
renderSpans :: Doc a -> (String, [Span a])
renderSpans doc = (concat [s | Text s <- found], fst (foldr add ([], []) (zip offsets found)))
  where
    found = events doc
    offsets = scanl (\offset event -> case event of { Text s -> offset + length s; _ -> offset }) 0 found
    add (offset, Close _) (spans, ends) = (spans, offset : ends)
    add (offset, Open note) (spans, end : ends) = (Span offset (end - offset) note : spans, ends)
    add _ sofar = sofar

-- | The text, with what the two functions give before and after each annotated part.
renderDecorated :: (a -> String) -> (a -> String) -> Doc a -> String
renderDecorated open close = concatMap (onEvent open close id) . events

-- | Runs an action for the start of each annotated part, its end, each text, and the document's end.
renderDecoratedM :: Monad m => (a -> m r) -> (a -> m r) -> (String -> m r) -> m r -> Doc a -> m r
renderDecoratedM open close put end = foldr ((>>) . onEvent open close put) end . events

onEvent :: (a -> r) -> (a -> r) -> (String -> r) -> Event a -> r
onEvent open close put event = case event of
  Open note -> open note
  Close note -> close note
  Text s -> put s
