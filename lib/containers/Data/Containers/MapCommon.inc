-- What is the same in Map and IntMap, and makes no new values. MAP is the type without its values,
-- KEY that of its keys, and KEYS that of their sets. ORD gives a function the context that it needs.

infixl 9 \\, !, !?

(!) :: ORD MAP a -> KEY -> a
m ! k = fromMaybe (absentKey k) (lookup k m)

(!?) :: ORD MAP a -> KEY -> Maybe a
m !? k = lookup k m

(\\) :: ORD MAP a -> MAP b -> MAP a
(\\) = difference

member, notMember :: ORD KEY -> MAP a -> Bool
member k = isJust . lookup k
notMember k = not . member k

findWithDefault :: ORD a -> KEY -> MAP a -> a
findWithDefault fallback k = fromMaybe fallback . lookup k

-- | The entries whose keys are in one map and not in the other.
symmetricDifference :: ORD MAP a -> MAP a -> MAP a
symmetricDifference a b = union (difference a b) (difference b a)

unions :: (Foldable f ALSO_ORD) => f (MAP a) -> MAP a
unions = Foldable.foldl' union empty

-- | Looks each value of the second map up in the first.
compose :: ORD MAP c -> MAP2 KEY -> MAP2 c
compose outer !inner = if null outer then empty else mapMaybeWithKey (\_ k -> lookup k outer) inner

isSubmapOf, isProperSubmapOf :: (Eq a ALSO_ORD) => MAP a -> MAP a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isProperSubmapOfBy :: ORD (a -> b -> Bool) -> MAP a -> MAP b -> Bool
isProperSubmapOfBy test a b = size a < size b && isSubmapOfBy test a b

filter :: (a -> Bool) -> MAP a -> MAP a
filter test = filterWithKey (const test)

filterKeys, takeWhileAntitone, dropWhileAntitone :: (KEY -> Bool) -> MAP a -> MAP a
filterKeys test = filterWithKey (\k _ -> test k)
takeWhileAntitone test = fst . spanAntitone test
dropWhileAntitone test = snd . spanAntitone test

partition :: (a -> Bool) -> MAP a -> (MAP a, MAP a)
partition test = partitionWithKey (const test)

split :: ORD KEY -> MAP a -> (MAP a, MAP a)
split k m = case splitLookup k m of (below, _, above) -> (below, above)

findMin, findMax :: MAP a -> (KEY, a)
findMin = fromMaybe (error (NAME ++ ".findMin: empty map has no minimal element")) . lookupMin
findMax = fromMaybe (error (NAME ++ ".findMax: empty map has no maximal element")) . lookupMax

minViewWithKey, maxViewWithKey :: MAP a -> Maybe ((KEY, a), MAP a)
minViewWithKey m = lookupMin m >>= \least -> let !rest = deleteMin m in Just (least, rest)
maxViewWithKey m = lookupMax m >>= \most -> let !rest = deleteMax m in Just (most, rest)
{-# INLINE minViewWithKey #-}
{-# INLINE maxViewWithKey #-}

minView, maxView :: MAP a -> Maybe (a, MAP a)
minView m = minViewWithKey m >>= \((_, x), rest) -> Just (x, rest)
maxView m = maxViewWithKey m >>= \((_, x), rest) -> Just (x, rest)

deleteFindMin, deleteFindMax :: MAP a -> ((KEY, a), MAP a)
deleteFindMin m = (findMin m, deleteMin m)
deleteFindMax m = (findMax m, deleteMax m)

foldr, foldr' ::
  (a -> b -> b) -> b -> MAP a -> b
foldr f = foldrWithKey (const f)
foldr' f = foldrWithKey' (const f)
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl' ::
  (b -> a -> b) -> b -> MAP a -> b
foldl f = foldlWithKey (\z _ -> f z)
foldl' f = foldlWithKey' (\z _ -> f z)
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

elems :: MAP a -> [a]
elems m = build (\cons nil -> foldr cons nil m)
{-# INLINE elems #-}

keys :: MAP a -> [KEY]
keys m = build (\cons nil -> foldrWithKey (\k _ -> cons k) nil m)
{-# INLINE keys #-}

assocs, toList, toAscList, toDescList :: MAP a -> [(KEY, a)]
assocs = toAscList
toList = toAscList
toAscList m = build (\cons nil -> foldrWithKey (\k x -> cons (k, x)) nil m)
toDescList m = build (\cons nil -> foldlWithKey (\rest k x -> cons (k, x) rest) nil m)
{-# INLINE assocs #-}
{-# INLINE toList #-}
{-# INLINE toAscList #-}
{-# INLINE toDescList #-}

mapKeys :: ORD2 (KEY -> KEY2) -> MAP a -> MAP2 a
mapKeys f m = fromListBy (const ()) [(f k, x) | (k, x) <- toAscList m]

instance Functor (MAP) where
  fmap f = mapWithKeyBy (const ()) (const f)

instance Foldable (MAP) where
  foldMap f = foldMapWithKey (const f)
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  toList = elems
  null = null
  length = size
  sum = foldl' (+) 0
  product = foldl' (*) 1
  elem x = any (== x)
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}
  {-# INLINE toList #-}

instance Traversable (MAP) where
  traverse f = traverseWithKeyBy (const ()) (const f)

instance (Eq a ALSO(Eq)) => Eq (MAP a) where
  (==) = liftEq (==)

instance (Ord a ALSO_ORD) => Ord (MAP a) where
  compare = liftCompare compare

instance (Show a ALSO(Show)) => Show (MAP a) where
  showsPrec precedence = showsFromList precedence . shows . toList

instance ONLY(Show) => Show1 (MAP) where
  liftShowsPrec showsValue showsValues precedence = showsFromList precedence . liftShowList showsValue showsValues . toList

instance (Read a ALSO(Read) ALSO_ORD) => Read (MAP a) where
  readPrec = fromListBy (const ()) <$> readFromList
  readListPrec = readListPrecDefault

instance (ONLY(Read) ALSO_ORD) => Read1 (MAP) where
  liftReadPrec one many = fromListBy (const ()) <$> liftReadFromList (liftReadListPrec one many)
  liftReadListPrec = liftReadListPrecDefault

instance ORD Exts.IsList (MAP a) where
  type Item (MAP a) = (KEY, a)
  fromList = fromListBy (const ())
  toList = toList

instance (Data a ALSO(Data) ALSO_ORD) => Data (MAP a) where
  gfoldl apply start m = start (fromListBy (const ())) `apply` toList m
  gunfold apply start _ = apply (start (fromListBy (const ())))
  toConstr _ = soleConstr ("Data." ++ NAME ++ ".Internal." ++ NAME) "fromList"
  dataTypeOf _ = soleType ("Data." ++ NAME ++ ".Internal." ++ NAME) "fromList"

instance ORD Semigroup (MAP a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance ORD Monoid (MAP a) where
  mempty = empty
  mconcat = unions

instance (NFData a ALSO(NFData)) => NFData (MAP a) where
  rnf = foldlWithKey' (\_ k x -> rnf k `seq` rnf x) ()
