-- | A container that is folded and traversed from its other end.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative
import Control.Applicative.Backwards
import Control.Monad
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Monoid (Dual (..))

newtype Reverse f a = Reverse {getReverse :: f a}
  deriving (Functor, Applicative, Alternative, Monad, MonadFail, MonadPlus, Contravariant, Eq1, Ord1)

instance Foldable f => Foldable (Reverse f) where
  foldMap f (Reverse xs) = getDual (foldMap (Dual . f) xs)
  foldr f end (Reverse xs) = foldl (flip f) end xs
  foldl f start (Reverse xs) = foldr (flip f) start xs
  null (Reverse xs) = null xs
  length (Reverse xs) = length xs

instance Traversable f => Traversable (Reverse f) where
  traverse f (Reverse xs) = Reverse <$> forwards (traverse (Backwards . f) xs)

instance Show1 f => Show1 (Reverse f) where
  liftShowsPrec one list d (Reverse m) = showsUnaryWith (liftShowsPrec one list) "Reverse" d m

instance Read1 f => Read1 (Reverse f) where
  liftReadsPrec one list = readsData (readsUnaryWith (liftReadsPrec one list) "Reverse" Reverse)

instance (Eq1 f, Eq a) => Eq (Reverse f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Reverse f a) where compare = compare1
instance (Show1 f, Show a) => Show (Reverse f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Reverse f a) where readsPrec = readsPrec1
