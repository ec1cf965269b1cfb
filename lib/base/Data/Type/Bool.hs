{-# LANGUAGE DataKinds, PolyKinds, TypeFamilies, TypeOperators #-}

-- | Truth values at the level of types.
module Data.Type.Bool (If, type (&&), type (||), Not) where

import GHC.Types

infixr 3 &&
infixr 2 ||

type family If (condition :: Bool) (yes :: k) (no :: k) :: k where
  If 'True yes no = yes
  If 'False yes no = no

type family (a :: Bool) && (b :: Bool) :: Bool where
  'False && b = 'False
  'True && b = b
  a && 'False = 'False
  a && 'True = a
  a && a = a

type family (a :: Bool) || (b :: Bool) :: Bool where
  'False || b = b
  'True || b = 'True
  a || 'False = a
  a || 'True = 'True
  a || a = a

type family Not (a :: Bool) :: Bool where
  Not 'False = 'True
  Not 'True = 'False
