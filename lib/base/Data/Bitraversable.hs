-- | Containers with two types of element that can be rebuilt by an effect for each.
module Data.Bitraversable
  ( Bitraversable (..), bisequence, bisequenceA, bimapM, bifor, biforM, bimapAccumL, bimapAccumR,
    bimapDefault, bifoldMapDefault
  ) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Functor.Const
import Data.Functor.Identity
import Data.Functor.Threading
import GHC.Base (liftA2)
import Prelude

class (Bifunctor t, Bifoldable t) => Bitraversable t where
  bitraverse :: Applicative f => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
  bitraverse f g = bisequence . bimap f g

instance Bitraversable (,) where
  bitraverse f g ~(a, b) = liftA2 (,) (f a) (g b)

instance Bitraversable ((,,) x) where
  bitraverse f g ~(x, a, b) = liftA2 ((,,) x) (f a) (g b)

instance Bitraversable ((,,,) y z) where
  bitraverse f g ~(y, z, a, b) = liftA2 ((,,,) y z) (f a) (g b)

instance Bitraversable ((,,,,) x y z) where
  bitraverse f g ~(x, y, z, a, b) = liftA2 ((,,,,) x y z) (f a) (g b)

instance Bitraversable ((,,,,,) w x y z) where
  bitraverse f g ~(w, x, y, z, a, b) = liftA2 ((,,,,,) w x y z) (f a) (g b)

instance Bitraversable ((,,,,,,) v w x y z) where
  bitraverse f g ~(v, w, x, y, z, a, b) = liftA2 ((,,,,,,) v w x y z) (f a) (g b)

instance Bitraversable Either where
  bitraverse f g = either (fmap Left . f) (fmap Right . g)

instance Bitraversable Const where
  bitraverse f _ (Const a) = fmap Const (f a)

bisequence, bisequenceA :: (Bitraversable t, Applicative f) => t (f a) (f b) -> f (t a b)
bisequence = bitraverse id id
bisequenceA = bisequence

bimapM :: (Bitraversable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
bimapM = bitraverse

bifor, biforM :: (Bitraversable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f (t c d)
bifor items f g = bitraverse f g items
biforM = bifor

-- | Maps while it passes a state along, from the left or from the right.
bimapAccumL, bimapAccumR
  :: Bitraversable t => (s -> a -> (s, b)) -> (s -> c -> (s, d)) -> s -> t a c -> (s, t b d)
bimapAccumL f g start items = runForwards (bitraverse (Forwards . flip f) (Forwards . flip g) items) start
bimapAccumR f g start items =
  runBackwards (bitraverse (Backwards . flip f) (Backwards . flip g) items) start

-- | 'bimap' for an instance that defines 'bitraverse'.
bimapDefault :: Bitraversable t => (a -> b) -> (c -> d) -> t a c -> t b d
bimapDefault f g = runIdentity . bitraverse (Identity . f) (Identity . g)

-- | 'bifoldMap' for an instance that defines 'bitraverse'.
bifoldMapDefault :: (Bitraversable t, Monoid m) => (a -> m) -> (b -> m) -> t a b -> m
bifoldMapDefault f g = getConst . bitraverse (Const . f) (Const . g)
