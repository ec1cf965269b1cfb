-- The instances that every kind of immutable vector has. OK(a) is what its elements need.

instance (OK(a), Eq a) => Eq (Vector a) where
  (==) = Generic.eq
  {-# INLINE (==) #-}

instance (OK(a), Ord a) => Ord (Vector a) where
  compare = Generic.cmp

instance (OK(a), Show a) => Show (Vector a) where
  showsPrec = Generic.showsPrec

instance (OK(a), Read a) => Read (Vector a) where
  readPrec = Generic.readPrec
  readListPrec = readListPrecDefault

instance OK(a) => Semigroup (Vector a) where
  (<>) = (Generic.++)
  sconcat = Generic.concatNE

instance OK(a) => Monoid (Vector a) where
  mempty = Generic.empty
  mconcat = Generic.concat

instance OK(a) => Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = Generic.fromList
  fromListN = Generic.fromListN
  toList = Generic.toList

instance (OK(a), Data a) => Data (Vector a) where
  gfoldl = Generic.gfoldl
  gunfold = Generic.gunfold
  toConstr _ = Generic.mkVecConstr "Data.Vector.Vector"
  dataTypeOf _ = Generic.mkVecType "Data.Vector.Vector"
