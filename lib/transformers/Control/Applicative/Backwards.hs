-- | An applicative functor with its effects in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Applicative
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype Backwards f a = Backwards {forwards :: f a}
  deriving (Functor, Foldable, Traversable, Contravariant, Eq1, Ord1)

instance Applicative f => Applicative (Backwards f) where
  pure a = Backwards (pure a)
  Backwards f <*> Backwards a = Backwards (a <**> f)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards a <|> Backwards b = Backwards (a <|> b)

instance Show1 f => Show1 (Backwards f) where
  liftShowsPrec one list d (Backwards m) = showsUnaryWith (liftShowsPrec one list) "Backwards" d m

instance Read1 f => Read1 (Backwards f) where
  liftReadsPrec one list = readsData (readsUnaryWith (liftReadsPrec one list) "Backwards" Backwards)

instance (Eq1 f, Eq a) => Eq (Backwards f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Backwards f a) where compare = compare1
instance (Show1 f, Show a) => Show (Backwards f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Backwards f a) where readsPrec = readsPrec1
