-- | Values that remember their hash.
module Data.Hashable.Hashed (Hashed, hashed, hashedHash, unhashed, mapHashed, traverseHashed) where

import Control.DeepSeq (NFData (..))
import Data.Functor.Classes
import Data.Hashable.Class
import Data.String (IsString (..))

data Hashed a = Hashed a !Int

hashed :: Hashable a => a -> Hashed a
hashed x = Hashed x (hash x)

hashedHash :: Hashed a -> Int
hashedHash (Hashed _ value) = value

unhashed :: Hashed a -> a
unhashed (Hashed x _) = x

mapHashed :: Hashable b => (a -> b) -> Hashed a -> Hashed b
mapHashed f (Hashed x _) = hashed (f x)

traverseHashed :: (Hashable b, Functor f) => (a -> f b) -> Hashed a -> f (Hashed b)
traverseHashed f (Hashed x _) = hashed <$> f x

instance Eq a => Eq (Hashed a) where
  (==) = eq1

instance Eq1 Hashed where
  liftEq same (Hashed x m) (Hashed y n) = m == n && same x y

instance Ord a => Ord (Hashed a) where
  compare = compare1

instance Ord1 Hashed where
  liftCompare order (Hashed x _) (Hashed y _) = order x y

instance Show a => Show (Hashed a) where
  showsPrec = showsPrec1

instance Show1 Hashed where
  liftShowsPrec showsValue _ precedence (Hashed x _) = showsUnaryWith showsValue "hashed" precedence x

instance Hashable (Hashed a) where
  hash = hashedHash
  hashWithSalt = defaultHashWithSalt

instance Hashable1 Hashed where
  liftHashWithSalt _ = defaultHashWithSalt

instance (IsString a, Hashable a) => IsString (Hashed a) where
  fromString = hashed . fromString

instance Foldable Hashed where
  foldr step end (Hashed x _) = step x end

instance NFData a => NFData (Hashed a) where
  rnf = rnf . unhashed
