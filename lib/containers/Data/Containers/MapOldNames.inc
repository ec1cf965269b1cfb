-- The names that Data.Map and Data.IntMap had before their lazy and strict interfaces parted.

fold :: (a -> b -> b) -> b -> MAP a -> b
fold = foldr

foldWithKey :: (KEY -> a -> b -> b) -> b -> MAP a -> b
foldWithKey = foldrWithKey

insertWith' :: ORD (a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWith' = Strict.insertWith

insertWithKey' :: ORD (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWithKey' = Strict.insertWithKey

insertLookupWithKey' :: ORD (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> (Maybe a, MAP a)
insertLookupWithKey' = Strict.insertLookupWithKey
