-- What is the same in Set and IntSet. SET is the type, and KEY that of its elements. ORD and EQ_
-- give a function the context that it needs on KEY, if any.

infixl 9 \\ -- A line must not end in a backslash here.

notMember :: ORD KEY -> SET -> Bool
notMember x = not . member x

(\\) :: ORD SET -> SET -> SET
(\\) = difference

unions :: (Foldable f ALSO_ORD) => f (SET) -> SET
unions = Foldable.foldl' union empty

-- | The elements that are in one set and not in the other.
symmetricDifference :: ORD SET -> SET -> SET
symmetricDifference a b = union (difference a b) (difference b a)

isProperSubsetOf :: ORD SET -> SET -> Bool
isProperSubsetOf a b = size a < size b && isSubsetOf a b

-- | Lets a function see whether an element is there, and decide whether it should be.
alterF :: (Functor f ALSO_ORD) => (Bool -> f Bool) -> KEY -> SET -> f (SET)
alterF decide x set = fmap settle (decide present)
  where
    present = member x set
    settle wanted
      | wanted == present = set
      | otherwise = if wanted then insert x set else delete x set

split :: ORD KEY -> SET -> (SET, SET)
split x set = case splitMember x set of (below, _, above) -> (below, above)

fold :: (KEY -> b -> b) -> b -> SET -> b
fold = foldr

elems, toList, toAscList, toDescList :: SET -> [KEY]
elems = toAscList
toList = toAscList
toAscList set = build (\cons nil -> foldr cons nil set)
toDescList set = build (\cons nil -> foldl (flip cons) nil set)
{-# INLINE elems #-}
{-# INLINE toList #-}
{-# INLINE toAscList #-}
{-# INLINE toDescList #-}

fromAscList :: EQ_ [KEY] -> SET
fromAscList = fromDistinctAscList . List.map head . List.group

findMin, findMax :: SET -> KEY
findMin = fromMaybe (error (NAME ++ ".findMin: empty set has no minimal element")) . lookupMin
findMax = fromMaybe (error (NAME ++ ".findMax: empty set has no maximal element")) . lookupMax

minView, maxView :: SET -> Maybe (KEY, SET)
minView set = lookupMin set >>= \x -> let !rest = deleteMin set in Just (x, rest)
maxView set = lookupMax set >>= \x -> let !rest = deleteMax set in Just (x, rest)
{-# INLINE minView #-}
{-# INLINE maxView #-}

deleteFindMin, deleteFindMax :: SET -> (KEY, SET)
deleteFindMin set = (findMin set, deleteMin set)
deleteFindMax set = (findMax set, deleteMax set)

takeWhileAntitone, dropWhileAntitone :: (KEY -> Bool) -> SET -> SET
takeWhileAntitone test = fst . spanAntitone test
dropWhileAntitone test = snd . spanAntitone test

-- | Draws the tree. The flags say whether it hangs from its root, and whether lines are spaced out.
showTree :: ONLY(Show) => SET -> String
showTree = showTreeWith True False

showTreeWith :: ONLY(Show) => Bool -> Bool -> SET -> String
showTreeWith hanging wide = draw hanging wide . picture

instance ONLY(Show) => Show (SET) where
  showsPrec precedence = showsFromList precedence . shows . toList

instance (ONLY(Read) ALSO_ORD) => Read (SET) where
  readPrec = fromList <$> readFromList
  readListPrec = readListPrecDefault

instance ORD Exts.IsList (SET) where
  type Item (SET) = KEY
  fromList = fromList
  toList = toList

instance (ONLY(Data) ALSO_ORD) => Data (SET) where
  gfoldl apply start set = start fromList `apply` toList set
  gunfold apply start _ = apply (start fromList)
  toConstr _ = soleConstr ("Data." ++ NAME ++ ".Internal." ++ NAME) "fromList"
  dataTypeOf _ = soleType ("Data." ++ NAME ++ ".Internal." ++ NAME) "fromList"

instance ORD Semigroup (SET) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance ORD Monoid (SET) where
  mempty = empty
  mconcat = unions
