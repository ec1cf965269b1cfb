-- The instances of a transformer that holds its results in a functor, inside the inner monad.
-- The includer defines NAME (the constructor), SPELLING (its name as a string), TYPE (the type
-- without its monad), and GIVEN(C), which adds to a context what the functor needs to be in C1.

instance Functor m => Functor (TYPE m) where
  fmap f (NAME m) = NAME (fmap (fmap f) m)
  {-# INLINE fmap #-}

instance Foldable m => Foldable (TYPE m) where
  foldMap f (NAME m) = foldMap (foldMap f) m

instance Traversable m => Traversable (TYPE m) where
  traverse f (NAME m) = NAME <$> traverse (traverse f) m

instance Contravariant m => Contravariant (TYPE m) where
  contramap f (NAME m) = NAME (contramap (fmap f) m)

instance (GIVEN(Eq) Eq1 m) => Eq1 (TYPE m) where
  liftEq same (NAME a) (NAME b) = liftEq (liftEq same) a b

instance (GIVEN(Ord) Ord1 m) => Ord1 (TYPE m) where
  liftCompare order (NAME a) (NAME b) = liftCompare (liftCompare order) a b

instance (GIVEN(Show) Show1 m) => Show1 (TYPE m) where
  liftShowsPrec one list d (NAME m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one list) (liftShowList one list)) SPELLING d m

instance (GIVEN(Read) Read1 m) => Read1 (TYPE m) where
  liftReadsPrec one list = readsData
    (readsUnaryWith (liftReadsPrec (liftReadsPrec one list) (liftReadList one list)) SPELLING NAME)

instance (GIVEN(Eq) Eq1 m, Eq a) => Eq (TYPE m a) where (==) = eq1
instance (GIVEN(Ord) Ord1 m, Ord a) => Ord (TYPE m a) where compare = compare1
instance (GIVEN(Show) Show1 m, Show a) => Show (TYPE m a) where showsPrec = showsPrec1
instance (GIVEN(Read) Read1 m, Read a) => Read (TYPE m a) where readsPrec = readsPrec1
