-- The types of the tactics of a merge, for Map and IntMap.

-- | What to do in a merge with the entries of one map alone, and with a key of both.
newtype WhenMissing f PARAMETER x y = WhenMissing {missingSubtree :: MAP x -> f (MAP y)}

newtype WhenMatched f PARAMETER x y z = WhenMatched {matchedKey :: KEY -> x -> y -> f (Maybe z)}

missingKey :: Functor f => WhenMissing f PARAMETER x y -> KEY -> x -> f (Maybe y)
missingKey tactic k x = fmap snd . lookupMin <$> missingSubtree tactic (leaf k x)

eachMissing :: Applicative f => (KEY -> x -> f (Maybe y)) -> WhenMissing f PARAMETER x y
eachMissing f = WhenMissing (fmap (mapMaybeWithKey (const id)) . traverseWithKeyBy (const ()) f)

-- | Goes on unless the entry was dropped.
andThen :: Monad f => f (Maybe a) -> (a -> f (Maybe b)) -> f (Maybe b)
andThen action next = action >>= maybe (return Nothing) next

instance Monad f => Functor (WhenMissing f PARAMETER x) where
  fmap f tactic = WhenMissing (fmap (fmap f) . missingSubtree tactic)

instance Monad f => Applicative (WhenMissing f PARAMETER x) where
  pure y = WhenMissing (pure . (y <$))
  (<*>) = ap

instance Monad f => Monad (WhenMissing f PARAMETER x) where
  tactic >>= next = eachMissing (\k x -> missingKey tactic k x `andThen` \y -> missingKey (next y) k x)

instance Monad f => Category (WhenMissing f PARAMETER) where
  id = WhenMissing pure
  second . first = eachMissing (\k x -> missingKey first k x `andThen` missingKey second k)

instance Functor f => Functor (WhenMatched f PARAMETER x y) where
  fmap f tactic = WhenMatched (\k x y -> fmap f <$> matchedKey tactic k x y)

instance Monad f => Applicative (WhenMatched f PARAMETER x y) where
  pure z = WhenMatched (\_ _ _ -> pure (Just z))
  (<*>) = ap

instance Monad f => Monad (WhenMatched f PARAMETER x y) where
  tactic >>= next = WhenMatched (\k x y -> matchedKey tactic k x y `andThen` \z -> matchedKey (next z) k x y)

instance Monad f => Category (WhenMatched f PARAMETER x) where
  id = WhenMatched (\_ _ y -> pure (Just y))
  second . first = WhenMatched (\k x y -> matchedKey first k x y `andThen` matchedKey second k x)
