-- | The set of ways to lay a document out, and the choice of the best. The method is that of John
-- Hughes's "The Design of a Pretty-printing Library", as Simon Peyton Jones refined it.
module Text.PrettyPrint.Layout
  ( Tree (..), Join (..), Layout (..), TextDetails (..), AnnotDetails (..), Mode (..), layout, indent,
    allOrNone, filled, display
  ) where

data TextDetails = Chr !Char | Str String | PStr String
  deriving (Eq, Show)

-- | Text with its width, or one end of an annotated part.
data AnnotDetails a = AnnotStart | NoAnnot !TextDetails !Int | AnnotEnd a
  deriving (Eq, Show, Functor)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show)

-- | A set of layouts, which share the text up to each choice.
data Layout a
  = End
  | Piece !(AnnotDetails a) (Layout a)
    -- | The next line is placed relative to the column at which this one ends.
  | Break (Layout a)
  | Indent !Int (Layout a)
    -- | Each first line on the left is longer than any on the right.
  | Choice (Layout a) (Layout a)
  | Impossible
  deriving Functor

-- | How one document follows another.
data Join = Touching | Spaced | Dovetailed | Stacked
  deriving Eq

-- | A document. Its joins wait until it is laid out, so that they can be done from the right.
data Tree a = Leaf (Layout a) | Joined Join (Tree a) (Tree a)
  deriving Functor

layout :: Tree a -> Layout a
layout (Leaf ways) = ways
layout (Joined how left right) = before left (layout right)
  where
    before (Joined same a b) rest | same == how = before a (before b rest)
    before tree rest = case how of
      Touching -> beside False (layout tree) rest
      Spaced -> beside True (layout tree) rest
      Dovetailed -> above True (layout tree) 0 rest
      Stacked -> above False (layout tree) 0 rest

joinAll :: Join -> [Tree a] -> Layout a
joinAll how trees = layout (foldr (Joined how) (Leaf End) trees)

width :: AnnotDetails a -> Int
width (NoAnnot _ size) = size
width _ = 0

blanks :: Int -> AnnotDetails a
blanks count = NoAnnot (Str (replicate count ' ')) count

oneSpace, newline :: AnnotDetails a
oneSpace = NoAnnot (Chr ' ') 1
newline = NoAnnot (Chr '\n') 1

indent :: Int -> Layout a -> Layout a
indent !by ways = case ways of
  Indent more rest -> indent (by + more) rest
  End -> End
  Impossible -> Impossible
  _ -> if by == 0 then ways else Indent by ways

-- * Joining

beside :: Bool -> Layout a -> Layout a -> Layout a
beside spaced left right = go left
  where
    go End = right
    go (Piece text rest) = Piece text (case rest of { End -> onSameLine spaced right; _ -> go rest })
    go (Break rest) = Break (go rest)
    go (Indent by rest) = Indent by (go rest)
    go (Choice long short) = Choice (go long) (go short)
    go Impossible = Impossible

-- | What follows the last text of a line.
onSameLine :: Bool -> Layout a -> Layout a
onSameLine spaced ways = case ways of
  End -> End
  Indent _ rest -> onSameLine spaced rest
  _ -> if spaced then Piece oneSpace ways else ways

-- | Puts the lower layouts at a column, which is counted from where the upper ones start.
above :: Bool -> Layout a -> Int -> Layout a -> Layout a
above dovetail upper start lower = go start upper
  where
    go !column ways = case ways of
      End -> indent column lower
      Piece text rest -> Piece text $ case rest of
        End -> onNextLine dovetail (column - width text) lower
        _ -> go (column - width text) rest
      Break rest -> Break (go column rest)
      Indent by rest -> Indent by (go (column - by) rest)
      Choice long short -> Choice (go column long) (go column short)
      Impossible -> Impossible

-- | What comes below the last text of a line. With dovetailing, it shares the line if it starts
-- further right than that text ends.
onNextLine :: Bool -> Int -> Layout a -> Layout a
onNextLine dovetail !column ways = case ways of
  End -> End
  Indent by rest -> onNextLine dovetail (column + by) rest
  _ | dovetail && column > 0 -> Piece (blanks column) ways
    | otherwise -> Break (indent column ways)

-- | The layout that has no line break.
flat :: Layout a -> Layout a
flat ways = case ways of
  Piece text rest -> Piece text (flat rest)
  Indent by rest -> Indent by (flat rest)
  Choice long _ -> flat long
  Break _ -> Impossible
  _ -> ways

choice :: Layout a -> Layout a -> Layout a
choice End _ = End
choice long short = Choice long short

-- | Follows the first line of an item of a list. If the item ends on that line, @atEnd@ is given
-- the column of the list, and says what comes next. Otherwise the other items go below, as @others@.
-- @alone@ is the list without the item.
firstItem :: (Int -> Layout a) -> Layout a -> Layout a -> Int -> Layout a -> Layout a
firstItem atEnd others alone = go
  where
    go !column ways = case ways of
      End -> indent column alone
      Piece text rest -> Piece text (afterText (column - width text) rest)
      Break rest -> Break (above True rest column others)
      Indent by rest -> Indent by (go (column - by) rest)
      Choice long short -> Choice (go column long) (above True short column others)
      Impossible -> Impossible
    afterText !column ways = case ways of
      End -> atEnd column
      Indent _ rest -> afterText column rest
      _ -> go column ways

-- | All of the items on one line, or else each on its own.
allOrNone :: Bool -> [Tree a] -> Layout a
allOrNone _ [] = End
allOrNone spaced (item : items) = firstItem atEnd column (allOrNone spaced items) 0 (layout item)
  where
    column = joinAll Dovetailed items
    row = joinAll (if spaced then Spaced else Touching) items
    atEnd start = choice (flat (onSameLine spaced row)) (onNextLine True start column)

-- | As many of the items on each line as fit.
filled :: Bool -> [Tree a] -> Layout a
filled spaced trees = paragraph (map layout trees)
  where
    paragraph [] = End
    paragraph (item : items) = from 0 item items

    from column item items = firstItem (atEnd items) (paragraph items) (paragraph items) column item

    atEnd [] _ = End
    atEnd (End : items) column = atEnd items column
    atEnd items@(next : later) column = choice
      (onSameLine spaced (from (column - fromEnum spaced) (unindented (flat next)) later))
      (onNextLine True column (paragraph items))

    unindented (Indent _ rest) = rest
    unindented ways = ways

-- * Choosing and showing

-- | Takes, line by line, the longest that fits both the page and the ribbon.
best :: Int -> Int -> Layout a -> Layout a
best page ribbon = lineStart page
  where
    lineStart !room ways = case ways of
      Indent by rest -> Indent by (lineStart (room - by) rest)
      Choice long short -> fitting room 0 (lineStart room long) (lineStart room short)
      _ -> within room 0 ways

    within !room !used ways = case ways of
      Piece text rest -> Piece text (within room (used + width text) rest)
      Break rest -> Break (lineStart (room - used) rest)
      Indent _ rest -> within room used rest
      Choice long short -> fitting room used (within room used long) (within room used short)
      _ -> ways

    fitting room used long short = if fits (min room ribbon - used) long then long else short

fits :: Int -> Layout a -> Bool
fits room ways = room >= 0 && case ways of
  Piece text rest -> fits (room - width text) rest
  Indent _ rest -> fits room rest
  Impossible -> False
  _ -> True

-- | Folds over the text of a document, given the mode, the line length and the ribbons per line.
display :: Mode -> Int -> Float -> (AnnotDetails a -> r -> r) -> r -> Layout a -> r
display mode page ribbons put end ways = case mode of
  OneLineMode -> unaligned oneSpace (\_ short -> short) ways
  LeftMode -> unaligned newline (\long short -> if fits maxBound long then long else short) ways
  PageMode -> lineStart 0 (best page ribbon ways)
  ZigZagMode -> lineStart 0 (best (maxBound `quot` 2) ribbon ways)
  where
    ribbon = round (fromIntegral page / ribbons)
    margin = page - ribbon
    shift = margin `quot` 2

    unaligned separator choose = go
      where
        go (Piece text rest) = put text (go rest)
        go (Break rest) = put separator (go rest)
        go (Indent _ rest) = go rest
        go (Choice long short) = go (choose long short)
        go _ = end

    lineStart !column chosen = case chosen of
      Indent by rest -> lineStart (column + by) rest
      Piece _ _
        | mode == ZigZagMode && column >= margin -> slant '/' (indented (column - shift) chosen)
        | mode == ZigZagMode && column < 0 -> slant '\\' (indented (column + shift) chosen)
        | otherwise -> indented column chosen
      _ -> within column chosen

    slant mark rest = put newline (put (NoAnnot (Str (replicate shift mark)) shift) (put newline rest))
    indented column chosen = put (blanks column) (within column chosen)

    within !column chosen = case chosen of
      Piece text rest -> put text (within (column + width text) rest)
      Break rest -> put newline (lineStart column rest)
      Indent _ rest -> within column rest
      _ -> end
