-- | The classes of semigroups and monoids. They stand above the numbers, which 'stimes' needs.
module GHC.Monoid
  ( Semigroup (..), Monoid (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid
  ) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Real

infixr 6 <>

-- | Types with an associative operation.
class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  -- | Combines a positive number of copies of a value.
  stimes :: Integral b => b -> a -> a
  x <> y = sconcat (x :| [y])
  sconcat (x :| xs) = foldr1 (<>) (x : xs)
  stimes count x
    | count <= 0 = errorWithoutStackTrace "stimes: positive multiplier expected"
    | otherwise = copies count x
  {-# MINIMAL (<>) | sconcat #-}

-- | Semigroups with an identity.
class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mempty = mconcat []
  mappend = (<>)
  mconcat xs = foldr mappend mempty xs
  {-# INLINE mconcat #-}
  {-# MINIMAL mempty | mconcat #-}

-- | Combines a positive number of copies by doubling.
copies :: (Integral b, Semigroup a) => b -> a -> a
copies count x
  | count == 1 = x
  | even count = doubled
  | otherwise = doubled <> x
  where
    doubled = copies (count `quot` 2) (x <> x)

-- | 'stimes' for a monoid, where no copies make 'mempty'.
stimesMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesMonoid count x
  | count < 0 = errorWithoutStackTrace "stimesMonoid: negative multiplier"
  | count == 0 = mempty
  | otherwise = copies count x

-- | 'stimes' for an operation under which @x <> x@ is @x@.
stimesIdempotent :: Integral b => b -> a -> a
stimesIdempotent count x
  | count <= 0 = errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"
  | otherwise = x

stimesIdempotentMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesIdempotentMonoid count x
  | count < 0 = errorWithoutStackTrace "stimesIdempotentMonoid: negative multiplier"
  | count == 0 = mempty
  | otherwise = x

instance Semigroup [a] where
  (<>) = (++)
  stimes count xs
    | count < 0 = errorWithoutStackTrace "stimes: [], negative multiplier"
    | otherwise = let go n = if n == 0 then [] else xs ++ go (n - 1) in go count

instance Monoid [a] where
  mempty = []
  mconcat lists = concat lists
  {-# INLINE mconcat #-}

instance Semigroup (NonEmpty a) where
  (x :| xs) <> ~(y :| ys) = x :| xs ++ y : ys

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f = \x -> stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

instance Semigroup Ordering where
  EQ <> later = later
  decided <> _ = decided
  stimes = stimesIdempotentMonoid

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> other = other
  found <> Nothing = found
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes count (Just x)
    | count < 0 = errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    | count == 0 = Nothing
    | otherwise = Just (stimes count x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes n (a, b) = (stimes n a, stimes n b)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes n (a, b, c) = (stimes n a, stimes n b, stimes n c)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (a', b', c', d') = (a <> a', b <> b', c <> c', d <> d')
  stimes n (a, b, c, d) = (stimes n a, stimes n b, stimes n c, stimes n d)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e)
  => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (a', b', c', d', e') = (a <> a', b <> b', c <> c', d <> d', e <> e')
  stimes n (a, b, c, d, e) = (stimes n a, stimes n b, stimes n c, stimes n d, stimes n e)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (a', x) = (a <> a', f x)
  liftA2 f (a, x) (a', y) = (a <> a', f x y)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= k = case k x of (a', y) -> (a <> a', y)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (a', b', x) = (a <> a', b <> b', f x)

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= k = case k x of (a', b', y) -> (a <> a', b <> b', y)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (a, b, c, f) <*> (a', b', c', x) = (a <> a', b <> b', c <> c', f x)

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= k = case k x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)
