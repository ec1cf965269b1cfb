{-# LANGUAGE AllowAmbiguousTypes, DataKinds, GADTs, KindSignatures, NoStarIsType, ScopedTypeVariables #-}
{-# LANGUAGE TypeApplications, TypeFamilies, TypeOperators, UndecidableInstances #-}
import Data.Maybe (isJust)
import Data.Proxy
import GHC.TypeLits

newtype Modular (n :: Nat) = Modular Integer deriving Show

instance KnownNat n => Semigroup (Modular n) where
  Modular a <> Modular b = Modular (a * b `mod` natVal (Proxy @n))

type family Factorial n where
  Factorial 0 = 1
  Factorial n = n * Factorial (n - 1)

data Vec (n :: Nat) a where
  Nil :: Vec 0 a
  Cons :: a -> Vec n a -> Vec (n + 1) a

size :: forall n a. KnownNat n => Vec n a -> Integer
size _ = natVal (Proxy @n)

value :: forall n. KnownNat n => Integer
value = natVal (Proxy @n)

main = do
  print (Modular 5 <> Modular 4 :: Modular 7)
  print [value @(Factorial 25), value @(2 ^ 100), value @(Div 17 5), value @(Mod 17 5), value @(Log2 1025)]
  print (size (Cons 'a' (Cons 'b' Nil)))
  putStrLn (symbolVal (Proxy @(AppendSymbol "type" "-level")))
  sequence_
    [ print (Modular 5 <> Modular 4 :: Modular n, isJust (sameNat p (Proxy @7)))
    | Just (SomeNat (p :: Proxy n)) <- map someNatVal [-1, 7, 11]
    ]
  print (someSymbolVal "a", someSymbolVal "a" < someSymbolVal "b", someNatVal 3)
