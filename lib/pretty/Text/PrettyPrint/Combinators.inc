-- The functions on documents. DOC is the includer's newtype over a Tree, with the constructor Doc
-- and the field tree.

infixl 6 <>, <+>
infixl 5 $$, $+$

instance Semigroup DOC where
  (<>) = (<>)

instance Monoid DOC where
  mempty = empty

instance IsString DOC where
  fromString = text

instance Show DOC where
  showsPrec _ doc rest = fullRender (mode style) (lineLength style) (ribbonsPerLine style) textOf rest doc

instance Eq DOC where
  a == b = render a == render b

instance NFData DOC where
  rnf = rnf . render

empty :: DOC
empty = Doc (Leaf End)

isEmpty :: DOC -> Bool
isEmpty doc = case layout (tree doc) of { End -> True; _ -> False }

char :: Char -> DOC
char c = Doc (Leaf (Piece (NoAnnot (Chr c) 1) End))

-- | Text without line breaks.
text, ptext, zeroWidthText :: String -> DOC
text s = sizedText (length s) s
ptext s = Doc (Leaf (Piece (NoAnnot (PStr s) (length s)) End))
zeroWidthText = sizedText 0

-- | Text that counts as so many columns.
sizedText :: Int -> String -> DOC
sizedText size s = Doc (Leaf (Piece (NoAnnot (Str s) size) End))

int :: Int -> DOC
int = text . show

integer :: Integer -> DOC
integer = text . show

float :: Float -> DOC
float = text . show

double :: Double -> DOC
double = text . show

rational :: Rational -> DOC
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: DOC
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes :: DOC -> DOC
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> DOC -> DOC
maybeParens wanted = if wanted then parens else id
maybeBrackets wanted = if wanted then brackets else id
maybeBraces wanted = if wanted then braces else id
maybeQuotes wanted = if wanted then quotes else id
maybeDoubleQuotes wanted = if wanted then doubleQuotes else id

-- | Beside; beside with a space; above, sharing a line where they do not overlap; and above.
(<>), (<+>), ($$), ($+$) :: DOC -> DOC -> DOC
a <> b = Doc (Joined Touching (tree a) (tree b))
a <+> b = Doc (Joined Spaced (tree a) (tree b))
a $$ b = Doc (Joined Dovetailed (tree a) (tree b))
a $+$ b = Doc (Joined Stacked (tree a) (tree b))

hcat, hsep, vcat :: [DOC] -> DOC
hcat = foldr (<>) empty
hsep = foldr (<+>) empty
vcat = foldr ($$) empty

-- | All on one line if they fit, and otherwise one above the other.
sep, cat :: [DOC] -> DOC
sep = Doc . Leaf . allOrNone True . map tree
cat = Doc . Leaf . allOrNone False . map tree

-- | As many on each line as fit.
fsep, fcat :: [DOC] -> DOC
fsep = Doc . Leaf . filled True . map tree
fcat = Doc . Leaf . filled False . map tree

nest :: Int -> DOC -> DOC
nest by = Doc . Leaf . indent by . layout . tree

-- | The second document beside the first, or else below it and indented.
hang :: DOC -> Int -> DOC -> DOC
hang heading by body = sep [heading, nest by body]

-- | Puts a mark after every document but the last.
punctuate :: DOC -> [DOC] -> [DOC]
punctuate mark (doc : docs@(_ : _)) = (doc <> mark) : punctuate mark docs
punctuate _ docs = docs

-- | The same document, with its joins done once for all of its uses.
reduceDoc :: DOC -> DOC
reduceDoc = Doc . Leaf . layout . tree

-- | The first document, unless it has no layout.
first :: DOC -> DOC -> DOC
first a b = if possible (layout (tree a)) then a else b
  where
    possible (Piece _ rest) = possible rest
    possible (Indent _ rest) = possible rest
    possible Impossible = False
    possible _ = True

render :: DOC -> String
render = renderStyle style

renderStyle :: Style -> DOC -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons textOf ""

-- | Folds over the text, given the mode, the line length and the ribbons per line.
fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> DOC -> r
fullRender how page ribbons put end = display how page ribbons plain end . layout . tree
  where
    plain (NoAnnot details _) = put details
    plain _ = id
