{-# LANGUAGE DeriveTraversable #-}

-- | Functors whose effects can be put in sequence.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), (<$>), (<$), (<**>), liftA, liftA3, optional,
    asum, ZipList (..), WrappedMonad (..), WrappedArrow (..)
  ) where

import Control.Arrow
import Data.Foldable (asum)
import Data.Functor.Const
import GHC.Base (Alternative (..), MonadPlus (..), ap, liftA, liftA2, liftA3, liftM, (<**>))
import Prelude

-- | One or none.
optional :: Alternative f => f a -> f (Maybe a)
optional item = fmap Just item <|> pure Nothing

-- | Lists that are combined position by position.
newtype ZipList a = ZipList {getZipList :: [a]}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

instance Applicative ZipList where
  pure x = ZipList (repeat x)
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList xs <|> ZipList ys = ZipList (xs ++ drop (length xs) ys)

-- | A monad, with the other instances that follow from that.
newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}

instance Monad m => Functor (WrappedMonad m) where
  fmap = liftM

instance Monad m => Applicative (WrappedMonad m) where
  pure x = WrapMonad (return x)
  (<*>) = ap

instance Monad m => Monad (WrappedMonad m) where
  WrapMonad m >>= k = WrapMonad (m >>= unwrapMonad . k)

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad m <|> WrapMonad n = WrapMonad (mplus m n)

-- | An arrow, as a functor in its output.
newtype WrappedArrow a b c = WrapArrow {unwrapArrow :: a b c}

instance Arrow a => Functor (WrappedArrow a b) where
  fmap f (WrapArrow g) = WrapArrow (g >>^ f)

instance Arrow a => Applicative (WrappedArrow a b) where
  pure x = WrapArrow (arr (const x))
  liftA2 op (WrapArrow f) (WrapArrow g) = WrapArrow (f &&& g >>^ uncurry op)

instance ArrowPlus a => Alternative (WrappedArrow a b) where
  empty = WrapArrow zeroArrow
  WrapArrow f <|> WrapArrow g = WrapArrow (f <+> g)
