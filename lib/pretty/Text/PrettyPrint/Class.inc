-- The class of values that have a document, whose type is DOC.

-- | How much detail is wanted.
newtype PrettyLevel = PrettyLevel Int
  deriving (Eq, Ord, Show)

prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

class Pretty a where
  pPrintPrec :: PrettyLevel -> Rational -> a -> DOC
  pPrintPrec _ _ = pPrint

  pPrint :: a -> DOC
  pPrint = pPrintPrec prettyNormal 0

  pPrintList :: PrettyLevel -> [a] -> DOC
  pPrintList level = brackets . listed . map (pPrintPrec level 0)
  {-# MINIMAL pPrintPrec | pPrint #-}

prettyShow :: Pretty a => a -> String
prettyShow = render . pPrint

prettyParen :: Bool -> DOC -> DOC
prettyParen = maybeParens

listed :: [DOC] -> DOC
listed = fsep . punctuate comma

applied :: Pretty a => String -> PrettyLevel -> Rational -> a -> DOC
applied name level precedence a = maybeParens (precedence > 10) (text name <+> pPrintPrec level 11 a)

instance Pretty Int where pPrint = int
instance Pretty Integer where pPrint = integer
instance Pretty Float where pPrint = float
instance Pretty Double where pPrint = double
instance Pretty () where pPrint = text . show
instance Pretty Bool where pPrint = text . show
instance Pretty Ordering where pPrint = text . show

instance Pretty Char where
  pPrint = char
  pPrintList _ = text . show

instance Pretty a => Pretty [a] where
  pPrintPrec level _ = pPrintList level

instance Pretty a => Pretty (Maybe a) where
  pPrintPrec level precedence = maybe (text "Nothing") (applied "Just" level precedence)

instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pPrintPrec level precedence = either (applied "Left" level precedence) (applied "Right" level precedence)

component :: Pretty a => PrettyLevel -> a -> DOC
component level = pPrintPrec level 0

instance (Pretty a, Pretty b) => Pretty (a, b) where
  pPrintPrec l _ (a, b) = parens $ listed
    [component l a, component l b]

instance (Pretty a, Pretty b, Pretty c) => Pretty (a, b, c) where
  pPrintPrec l _ (a, b, c) = parens $ listed
    [component l a, component l b, component l c]

instance (Pretty a, Pretty b, Pretty c, Pretty d) => Pretty (a, b, c, d) where
  pPrintPrec l _ (a, b, c, d) = parens $ listed
    [component l a, component l b, component l c, component l d]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e) => Pretty (a, b, c, d, e) where
  pPrintPrec l _ (a, b, c, d, e) = parens $ listed
    [component l a, component l b, component l c, component l d, component l e]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f) => Pretty (a, b, c, d, e, f) where
  pPrintPrec l _ (a, b, c, d, e, f) = parens $ listed
    [component l a, component l b, component l c, component l d, component l e, component l f]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g) => Pretty (a, b, c, d, e, f, g) where
  pPrintPrec l _ (a, b, c, d, e, f, g) = parens $ listed
    [component l a, component l b, component l c, component l d, component l e, component l f, component l g]
