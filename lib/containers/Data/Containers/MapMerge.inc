-- Merging by tactics. The module that includes this imports the lazy or the strict operations.

type SimpleWhenMissing = WhenMissing Identity

type SimpleWhenMatched = WhenMatched Identity

-- | Combines two maps: the tactics are for keys of the first alone, the second alone, and both.
merge ::
  ORD SimpleWhenMissing PARAMETER a c -> SimpleWhenMissing PARAMETER b c ->
  SimpleWhenMatched PARAMETER a b c -> MAP a -> MAP b -> MAP c
merge left right both a b = runIdentity (mergeA left right both a b)
{-# INLINE merge #-}

-- | The same, with effects in the order of the keys.
mergeA ::
  (Applicative f ALSO_ORD) => WhenMissing f PARAMETER a c -> WhenMissing f PARAMETER b c ->
  WhenMatched f PARAMETER a b c -> MAP a -> MAP b -> f (MAP c)
mergeA (WhenMissing left) (WhenMissing right) (WhenMatched both) = mergeBy both left right
{-# INLINE mergeA #-}

dropMissing :: Applicative f => WhenMissing f PARAMETER x y
dropMissing = WhenMissing (const (pure Map.empty))

preserveMissing, preserveMissing' ::
  Applicative f => WhenMissing f PARAMETER x x
preserveMissing = WhenMissing pure
preserveMissing' = WhenMissing (\m -> pure $! Map.foldl' (\_ x -> x `seq` m) m m)

mapMissing :: Applicative f => (KEY -> x -> y) -> WhenMissing f PARAMETER x y
mapMissing f = WhenMissing ((pure $!) . Map.mapWithKey f)

mapMaybeMissing :: Applicative f => (KEY -> x -> Maybe y) -> WhenMissing f PARAMETER x y
mapMaybeMissing f = WhenMissing ((pure $!) . Map.mapMaybeWithKey f)

filterMissing :: Applicative f => (KEY -> x -> Bool) -> WhenMissing f PARAMETER x x
filterMissing test = WhenMissing ((pure $!) . Map.filterWithKey test)

traverseMissing :: Applicative f => (KEY -> x -> f y) -> WhenMissing f PARAMETER x y
traverseMissing = WhenMissing . Map.traverseWithKey

traverseMaybeMissing :: Applicative f => (KEY -> x -> f (Maybe y)) -> WhenMissing f PARAMETER x y
traverseMaybeMissing = WhenMissing . Map.traverseMaybeWithKey

filterAMissing :: Applicative f => (KEY -> x -> f Bool) -> WhenMissing f PARAMETER x x
filterAMissing test = traverseMaybeMissing (\k x -> (\kept -> if kept then Just x else Nothing) <$> test k x)

mapWhenMissing :: Functor f => (a -> b) -> WhenMissing f PARAMETER x a -> WhenMissing f PARAMETER x b
mapWhenMissing f (WhenMissing tactic) = WhenMissing (fmap (Map.map f) . tactic)

runWhenMissing :: Functor f => WhenMissing f PARAMETER x y -> KEY -> x -> f (Maybe y)
runWhenMissing = missingKey

lmapWhenMissing :: (b -> a) -> WhenMissing f PARAMETER a x -> WhenMissing f PARAMETER b x
lmapWhenMissing f (WhenMissing tactic) = WhenMissing (tactic . fmap f)

contramapFirstWhenMatched :: (b -> a) -> WhenMatched f PARAMETER a y z -> WhenMatched f PARAMETER b y z
contramapFirstWhenMatched f (WhenMatched tactic) = WhenMatched (\k -> tactic k . f)

contramapSecondWhenMatched :: (b -> a) -> WhenMatched f PARAMETER x a z -> WhenMatched f PARAMETER x b z
contramapSecondWhenMatched f (WhenMatched tactic) = WhenMatched (\k x -> tactic k x . f)

zipWithMatched :: Applicative f => (KEY -> x -> y -> z) -> WhenMatched f PARAMETER x y z
zipWithMatched f = zipWithAMatched (\k x y -> pure (f k x y))

zipWithMaybeMatched :: Applicative f => (KEY -> x -> y -> Maybe z) -> WhenMatched f PARAMETER x y z
zipWithMaybeMatched f = zipWithMaybeAMatched (\k x y -> pure (f k x y))

zipWithAMatched :: Applicative f => (KEY -> x -> y -> f z) -> WhenMatched f PARAMETER x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> Just <$> f k x y)

zipWithMaybeAMatched :: Applicative f => (KEY -> x -> y -> f (Maybe z)) -> WhenMatched f PARAMETER x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> (>>= \z -> Map.singleton k z `seq` Just z) <$> f k x y)

mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f PARAMETER x y a -> WhenMatched f PARAMETER x y b
mapWhenMatched f (WhenMatched tactic) =
  WhenMatched (\k x y -> (>>= \a -> let z = f a in Map.singleton k z `seq` Just z) <$> tactic k x y)

runWhenMatched :: WhenMatched f PARAMETER x y z -> KEY -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched tactic) = tactic
