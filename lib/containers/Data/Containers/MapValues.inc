-- The operations of Map and IntMap that make new values. The module that includes this defines
-- `force`, which each such value goes through before it is stored.

just :: a -> Maybe a
just x = force x `seq` Just x
{-# INLINE just #-}

singleton :: KEY -> a -> MAP a
singleton k x = force x `seq` leaf k x

insert :: ORD KEY -> a -> MAP a -> MAP a
insert k x m = force x `seq` insertLazily k x m

-- | The function gets the new value, then the old.
insertWith :: ORD (a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWith f k x m = insertBy force f k x m

insertWithKey :: ORD (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWithKey f k = insertWith (f k) k

insertLookupWithKey :: ORD (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> (Maybe a, MAP a)
insertLookupWithKey f k x m = let !changed = insertWithKey f k x m in (lookup k m, changed)

adjust :: ORD (a -> a) -> KEY -> MAP a -> MAP a
adjust f = adjustWithKey (const f)

adjustWithKey :: ORD (KEY -> a -> a) -> KEY -> MAP a -> MAP a
adjustWithKey f = updateWithKey (\k -> Just . f k)

update :: ORD (a -> Maybe a) -> KEY -> MAP a -> MAP a
update f = updateWithKey (const f)

updateWithKey :: ORD (KEY -> a -> Maybe a) -> KEY -> MAP a -> MAP a
updateWithKey f k m = alterEntry (\j old -> old >>= f j >>= just) k m

alter :: ORD (Maybe a -> Maybe a) -> KEY -> MAP a -> MAP a
alter f k m = alterEntry (\_ old -> f old >>= just) k m

alterF :: (Functor f ALSO_ORD) => (Maybe a -> f (Maybe a)) -> KEY -> MAP a -> f (MAP a)
alterF f k m = fmap (\new -> alter (const new) k m) (f (lookup k m))

updateMin, updateMax :: (a -> Maybe a) -> MAP a -> MAP a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (KEY -> a -> Maybe a) -> MAP a -> MAP a
updateMinWithKey f = updateFirst (\k x -> f k x >>= just)
updateMaxWithKey f = updateLast (\k x -> f k x >>= just)

mergeWithKey ::
  ORD (KEY -> a -> b -> Maybe c) -> (MAP a -> MAP c) -> (MAP b -> MAP c) -> MAP a -> MAP b -> MAP c
mergeWithKey both left right a b =
  runIdentity (mergeBy (\k x y -> pure (both k x y >>= just)) (pure . left) (pure . right) a b)
{-# INLINE mergeWithKey #-}

unionWith :: ORD (a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWith f = unionWithKey (const f)

unionWithKey :: ORD (KEY -> a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWithKey f a b = unionBy force f a b

unionsWith :: (Foldable f ALSO_ORD) => (a -> a -> a) -> f (MAP a) -> MAP a
unionsWith f = Foldable.foldl' (unionWith f) empty

differenceWith :: ORD (a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: ORD (KEY -> a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWithKey f a b = mergeWithKey f id (const empty) a b

intersectionWith :: ORD (a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWith f = intersectionWithKey (const f)

intersectionWithKey :: ORD (KEY -> a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWithKey f a b = mergeWithKey (\k x y -> Just (f k x y)) (const empty) (const empty) a b

map :: (a -> b) -> MAP a -> MAP b
map f = mapWithKey (const f)

mapWithKey :: (KEY -> a -> b) -> MAP a -> MAP b
mapWithKey f m = mapWithKeyBy force f m

traverseWithKey :: Applicative f => (KEY -> a -> f b) -> MAP a -> f (MAP b)
traverseWithKey f m = traverseWithKeyBy force f m

traverseMaybeWithKey :: Applicative f => (KEY -> a -> f (Maybe b)) -> MAP a -> f (MAP b)
traverseMaybeWithKey f = fmap (mapMaybe id) . traverseWithKeyBy (const ()) f

mapAccum :: (s -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccum f = mapAccumWithKey (\s _ -> f s)

mapAccumWithKey, mapAccumRWithKey :: (s -> KEY -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccumWithKey f start = fmap (map id) . mapAccumL (uncurry . f) start . mapWithKey (,)
mapAccumRWithKey f start = fmap (map id) . mapAccumR (uncurry . f) start . mapWithKey (,)

mapKeysWith :: ORD2 (a -> a -> a) -> (KEY -> KEY2) -> MAP a -> MAP2 a
mapKeysWith combine f = foldlWithKey' (\m k x -> insertWith combine (f k) x m) empty

mapMaybe :: (a -> Maybe b) -> MAP a -> MAP b
mapMaybe f = mapMaybeWithKey (const f)

mapMaybeWithKey :: (KEY -> a -> Maybe b) -> MAP a -> MAP b
mapMaybeWithKey f = Internal.mapMaybeWithKey (\k x -> f k x >>= just)

mapEither :: (a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEither f = mapEitherWithKey (const f)

mapEitherWithKey :: (KEY -> a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEitherWithKey f m = (lefts, rights)
  where
    results = mapWithKey f m
    !lefts = mapMaybe (either Just (const Nothing)) results
    !rights = mapMaybe (either (const Nothing) Just) results

fromSet :: (KEY -> a) -> KEYS -> MAP a
fromSet = fromSetBy force

fromList :: ORD [(KEY, a)] -> MAP a
fromList = fromListBy force
{-# INLINE fromList #-}

fromListWith :: ORD (a -> a -> a) -> [(KEY, a)] -> MAP a
fromListWith f = Foldable.foldl' (\m (k, x) -> insertWith f k x m) empty
{-# INLINE fromListWith #-}

fromListWithKey :: ORD (KEY -> a -> a -> a) -> [(KEY, a)] -> MAP a
fromListWithKey f = Foldable.foldl' (\m (k, x) -> insertWithKey f k x m) empty

fromDistinctAscList :: [(KEY, a)] -> MAP a
fromDistinctAscList = fromDistinctAscListBy force
{-# INLINE fromDistinctAscList #-}

fromAscList :: EQ_ [(KEY, a)] -> MAP a
fromAscList = fromAscListWith const

fromAscListWith :: EQ_ (a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWith f = fromAscListWithKey (const f)

fromAscListWithKey :: EQ_ (KEY -> a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWithKey f = fromDistinctAscList . combineNeighbours f

combineNeighbours :: EQ_ (KEY -> a -> a -> a) -> [(KEY, a)] -> [(KEY, a)]
combineNeighbours f ((k, x) : rest@((j, y) : more))
  | k == j = let z = f j y x in force z `seq` combineNeighbours f ((j, z) : more)
  | otherwise = (k, x) : combineNeighbours f rest
combineNeighbours _ short = short
