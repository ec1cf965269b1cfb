-- The instances that every kind of immutable vector has. OK(a) is what its elements need.

instance (OK(a), Eq a) => Eq (Vector a) where
  (==) = Generic.eq

instance (OK(a), Ord a) => Ord (Vector a) where
  compare = Generic.cmp

instance (OK(a), Show a) => Show (Vector a) where
  showsPrec _ = shows . Generic.toList

instance (OK(a), Read a) => Read (Vector a) where
  readPrec = Generic.fromList <$> readPrec
  readListPrec = readListPrecDefault

instance OK(a) => Semigroup (Vector a) where
  (<>) = (Generic.++)

instance OK(a) => Monoid (Vector a) where
  mempty = Generic.empty
  mconcat = Generic.concat
