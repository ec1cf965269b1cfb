-- | Types that can be mapped over.
module Data.Functor (Functor (..), (<$>), (<&>), ($>), void, unzip) where

import GHC.Base

infixl 4 <$>, $>
infixl 1 <&>

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> m = fmap f m
{-# INLINE (<$>) #-}

(<&>) :: Functor f => f a -> (a -> b) -> f b
m <&> f = fmap f m
{-# INLINE (<&>) #-}

($>) :: Functor f => f a -> b -> f b
m $> x = x <$ m

-- | Discards the result.
void :: Functor f => f a -> f ()
void m = () <$ m

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap (\(a, _) -> a) pairs, fmap (\(_, b) -> b) pairs)
