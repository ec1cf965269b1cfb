{-# LANGUAGE PolyKinds #-}

-- | A value that stands for a type.
module Data.Proxy (Proxy (..), KProxy (..), asProxyTypeOf) where

import Data.Foldable
import Data.Traversable
import GHC.Basics

data Proxy t = Proxy
  deriving (Show, Read, Bounded, Ix)

-- | A proxy for a kind.
data KProxy t = KProxy

-- | The first argument, at the type that the proxy stands for.
asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf = const

instance Eq (Proxy t) where
  _ == _ = True

instance Ord (Proxy t) where
  compare _ _ = EQ

instance Enum (Proxy t) where
  succ _ = errorWithoutStackTrace "Proxy.succ"
  pred _ = errorWithoutStackTrace "Proxy.pred"
  fromEnum _ = 0
  toEnum 0 = Proxy
  toEnum _ = errorWithoutStackTrace "Proxy.toEnum: 0 expected"
  enumFrom _ = [Proxy]
  enumFromThen _ _ = [Proxy]
  enumFromTo _ _ = [Proxy]
  enumFromThenTo _ _ _ = [Proxy]

instance Semigroup (Proxy t) where
  _ <> _ = Proxy
  stimes _ _ = Proxy

instance Monoid (Proxy t) where
  mempty = Proxy

instance Functor Proxy where
  fmap _ _ = Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Alternative Proxy where
  empty = Proxy
  _ <|> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy

instance MonadPlus Proxy

instance Foldable Proxy where
  foldr _ end _ = end

instance Traversable Proxy where
  traverse _ _ = pure Proxy
