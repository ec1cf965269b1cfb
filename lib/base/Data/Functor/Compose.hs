{-# LANGUAGE DeriveTraversable, PolyKinds #-}

-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Data.Functor.Classes
import Data.Type.Equality
import GHC.Base (Alternative (..), liftA2)
import Prelude

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)}
  deriving (Functor, Foldable, Traversable)

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure x = Compose (pure (pure x))
  Compose fs <*> Compose xs = Compose (liftA2 (<*>) fs xs)
  liftA2 f (Compose xs) (Compose ys) = Compose (liftA2 (liftA2 f) xs ys)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose xs <|> Compose ys = Compose (xs <|> ys)

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq same (Compose xs) (Compose ys) = liftEq (liftEq same) xs ys

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare order (Compose xs) (Compose ys) = liftCompare (liftCompare order) xs ys

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one many precedence (Compose xs) = showsUnaryWith inside "Compose" precedence xs
    where
      inside = liftShowsPrec (liftShowsPrec one many) (liftShowList one many)

instance (Read1 f, Read1 g) => Read1 (Compose f g) where
  liftReadPrec one many = readData (readUnaryWith inside "Compose" Compose)
    where
      inside = liftReadPrec (liftReadPrec one many) (liftReadListPrec one many)

instance (Eq1 f, Eq1 g, Eq a) => Eq (Compose f g a) where
  (==) = eq1

instance (Ord1 f, Ord1 g, Ord a) => Ord (Compose f g a) where
  compare = compare1

instance (Show1 f, Show1 g, Show a) => Show (Compose f g a) where
  showsPrec = showsPrec1

instance (Read1 f, Read1 g, Read a) => Read (Compose f g a) where
  readsPrec = readsPrec1

instance TestEquality f => TestEquality (Compose f g) where
  testEquality (Compose x) (Compose y) = fmap inner (testEquality x y)
