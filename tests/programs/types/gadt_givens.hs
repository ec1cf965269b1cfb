{-# LANGUAGE GADTs, DataKinds, KindSignatures, TypeFamilies, TypeOperators, RankNTypes #-}
{-# LANGUAGE ScopedTypeVariables, UndecidableInstances, StandaloneDeriving, ConstraintKinds #-}
{-# LANGUAGE FlexibleContexts, FlexibleInstances, PolyKinds, TypeApplications #-}
{-# LANGUAGE MultiParamTypeClasses #-}
module Main (main) where

import Data.Kind (Constraint, Type)

data Nat = Z | S Nat

data SNat (n :: Nat) where
  SZ :: SNat 'Z
  SS :: SNat n -> SNat ('S n)

data a :~: b where
  Refl :: a :~: a

type family (a :: Nat) + (b :: Nat) :: Nat where
  'Z + b = b
  'S a + b = 'S (a + b)

data Vec (n :: Nat) a where
  Nil :: Vec 'Z a
  (:>) :: a -> Vec n a -> Vec ('S n) a
infixr 5 :>

deriving instance Show a => Show (Vec n a)
deriving instance Eq a => Eq (Vec n a)

rightZero :: SNat n -> (n + 'Z) :~: n
rightZero SZ = Refl
rightZero (SS n) = case rightZero n of Refl -> Refl

rightSucc :: forall n m. SNat n -> SNat m -> (n + 'S m) :~: 'S (n + m)
rightSucc SZ _ = Refl
rightSucc (SS n) m = case rightSucc n m of Refl -> Refl

commute :: SNat n -> SNat m -> (n + m) :~: (m + n)
commute SZ m | Refl <- rightZero m = Refl
commute (SS n) m | Refl <- commute n m, Refl <- rightSucc m n = Refl

size :: Vec n a -> SNat n
size Nil = SZ
size (_ :> rest) = SS (size rest)

reverseVec :: Vec n a -> Vec n a
reverseVec whole = case rightZero (size whole) of Refl -> go whole Nil
  where
    go :: Vec k a -> Vec m a -> Vec (k + m) a
    go Nil done = done
    go (x :> rest) done = case rightSucc (size rest) (size done) of Refl -> go rest (x :> done)

data HList (ts :: [Type]) where
  HNil :: HList '[]
  HCons :: t -> HList ts -> HList (t ': ts)

type family All (c :: Type -> Constraint) (ts :: [Type]) :: Constraint where
  All c '[] = ()
  All c (t ': ts) = (c t, All c ts)

showAll :: All Show ts => HList ts -> [String]
showAll HNil = []
showAll (HCons x rest) = show x : showAll rest

sameAll :: All Ord ts => HList ts -> HList ts -> Bool
sameAll HNil HNil = True
sameAll (HCons x xs) (HCons y ys) = x == y && sameAll xs ys

data Dict c = c => Dict

newtype a :- b = Sub (a => Dict b)

using :: a => (a :- b) -> (b => r) -> r
using (Sub Dict) r = r

listShow :: Show a :- Show [a]
listShow = Sub Dict

castWith :: Dict (a ~ b) -> a -> b
castWith Dict x = x

data Ty a where
  TInt :: Ty Int
  TList :: Ty a -> Ty [a]
  TFun :: Ty a -> Ty b -> Ty (a -> b)

sample :: Ty a -> a
sample TInt = 7
sample (TList t) = [sample t, sample t]
sample (TFun _ t) = \_ -> sample t

describe :: Ty a -> a -> String
describe TInt 0 = "zero"
describe TInt n = show (n + 1)
describe (TList t) xs = concat [describe t x | x <- xs]
describe (TFun a b) f = describe b (f (sample a))

sameTy :: Ty a -> Ty b -> Maybe (a :~: b)
sameTy TInt TInt = Just Refl
sameTy (TList a) (TList b) = do { Refl <- sameTy a b; return Refl }
sameTy (TFun a b) (TFun c d) = do
  Refl <- sameTy a c
  Refl <- sameTy b d
  pure Refl
sameTy _ _ = Nothing

applied :: f a :~: g b -> a :~: b
applied Refl = Refl

class (Element c ~ e, Show e) => Container c e where
  type Element c
  first :: c -> Element c

instance Show a => Container [a] a where
  type Element [a] = a
  first = head

showFirst :: Container c e => c -> String
showFirst c = show (first c)

data Slot a where
  Slot :: { contents :: [b], tag :: Int } -> Slot [b]

main :: IO ()
main = do
  print (reverseVec (1 :> 2 :> 3 :> Nil :: Vec ('S ('S ('S 'Z))) Int))
  print (('a' :> Nil) == ('a' :> Nil))
  case commute (SS SZ) SZ of Refl -> putStrLn "commutes"
  let mixed = HCons 'x' (HCons [True] HNil)
  print (showAll mixed, sameAll mixed mixed)
  putStrLn (using (listShow @Bool) (show [True]))
  print (castWith Dict 'c' :: Char)
  let ty = TFun TInt (TList TInt)
  putStrLn (describe ty (sample ty) ++ describe TInt 0)
  putStrLn (maybe "different" (const "same") (sameTy ty ty))
  putStrLn (showFirst "abc")
  let slot = (Slot "a" 1) { tag = 2 }
  print (contents slot, tag slot)
