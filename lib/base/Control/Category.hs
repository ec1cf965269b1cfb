{-# LANGUAGE PolyKinds #-}

-- | Things that compose like functions.
module Control.Category (Category (..), (<<<), (>>>)) where

infixr 9 .
infixr 1 >>>, <<<

class Category cat where
  id :: cat a a
  (.) :: cat b c -> cat a b -> cat a c

instance Category (->) where
  id x = x
  g . f = \x -> g (f x)

-- | Composition from right to left.
(<<<) :: Category cat => cat b c -> cat a b -> cat a c
g <<< f = g . f

-- | Composition from left to right.
(>>>) :: Category cat => cat a b -> cat b c -> cat a c
f >>> g = g . f
