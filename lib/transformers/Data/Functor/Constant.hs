-- | The functor that holds one value and ignores its argument.
module Data.Functor.Constant (Constant (..)) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype Constant a b = Constant {getConstant :: a}
  deriving (Eq, Ord, Semigroup, Monoid, Functor, Foldable, Traversable)

instance Monoid a => Applicative (Constant a) where
  pure _ = Constant mempty
  Constant a <*> Constant b = Constant (a `mappend` b)

instance Contravariant (Constant a) where
  contramap _ (Constant a) = Constant a

instance Bifunctor Constant where
  bimap f _ (Constant a) = Constant (f a)

instance Bifoldable Constant where
  bifoldMap f _ (Constant a) = f a

instance Bitraversable Constant where
  bitraverse f _ (Constant a) = Constant <$> f a

instance Eq2 Constant where
  liftEq2 same _ (Constant a) (Constant b) = same a b

instance Ord2 Constant where
  liftCompare2 order _ (Constant a) (Constant b) = order a b

instance Show2 Constant where
  liftShowsPrec2 one _ _ _ d (Constant a) = showsUnaryWith one "Constant" d a

instance Read2 Constant where
  liftReadsPrec2 one _ _ _ = readsData (readsUnaryWith one "Constant" Constant)

instance Eq a => Eq1 (Constant a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Constant a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Constant a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Constant a) where liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Show a => Show (Constant a b) where
  showsPrec d (Constant a) = showsUnaryWith showsPrec "Constant" d a

instance Read a => Read (Constant a b) where
  readsPrec = readsData (readsUnaryWith readsPrec "Constant" Constant)
