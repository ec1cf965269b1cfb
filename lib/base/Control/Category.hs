{-# LANGUAGE GADTs, PolyKinds #-}

-- | Things that compose like functions.
module Control.Category (Category (..), (<<<), (>>>)) where

import Data.Type.Coercion (Coercion (..), trans)
import Data.Type.Equality ((:~:) (..), (:~~:) (..))

infixr 9 .
infixr 1 >>>, <<<

class Category cat where
  id :: cat a a
  (.) :: cat b c -> cat a b -> cat a c

instance Category (->) where
  id x = x
  g . f = \x -> g (f x)

instance Category (:~:) where
  id = Refl
  Refl . Refl = Refl

instance Category (:~~:) where
  id = HRefl
  HRefl . HRefl = HRefl

instance Category Coercion where
  id = Coercion
  g . f = trans f g

-- | Composition from right to left.
(<<<) :: Category cat => cat b c -> cat a b -> cat a c
g <<< f = g . f

-- | Composition from left to right.
(>>>) :: Category cat => cat a b -> cat b c -> cat a c
f >>> g = g . f
