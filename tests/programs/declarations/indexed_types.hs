{-# LANGUAGE DataKinds, GADTs, PolyKinds, TypeFamilies, RankNTypes, ConstraintKinds, TypeOperators, ScopedTypeVariables, TypeApplications, AllowAmbiguousTypes, UndecidableInstances, FunctionalDependencies, FlexibleInstances, FlexibleContexts, DefaultSignatures, StandaloneDeriving, DeriveFunctor #-}
import Data.Kind
import Data.Proxy
data Nat = Z | S Nat
data Vec :: Nat -> Type -> Type where
  Nil :: Vec 'Z a
  (:>) :: a -> Vec n a -> Vec ('S n) a
infixr 5 :>
deriving instance Show a => Show (Vec n a)
deriving instance Eq a => Eq (Vec n a)
deriving instance Ord a => Ord (Vec n a)
deriving instance Functor (Vec n)
class Known (n :: Nat) where val :: Int
instance Known 'Z where val = 0
instance Known n => Known ('S n) where val = 1 + val @n
type family If (c :: Bool) (t :: k) (e :: k) :: k where
  If 'True t _ = t
  If 'False _ e = e
type family Len (xs :: [k]) :: Nat where
  Len '[] = 'Z
  Len (_ ': xs) = 'S (Len xs)
newtype Fix f = Fix (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)
data (f :+: g) a = L (f a) | R (g a) deriving (Functor, Show)
newtype Compose f g a = Compose (f (g a)) deriving Functor
data HFix h a = HFix (h (HFix h) a)
data Rec (f :: k -> Type) :: [k] -> Type where
  RNil :: Rec f '[]
  (:&) :: { hd :: f r, tl :: Rec f rs } -> Rec f (r ': rs)
class Cat (c :: k -> k -> Type) where
  type Ob c (a :: k) :: Constraint
  type Ob c a = ()
  idd :: Ob c a => c a a
instance Cat (->) where idd = id
type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s
data P = P { _x :: Lens (Int,Int) Int, name :: forall a. Show a => a -> String }
type Handler a = Show a => a -> String
h :: Handler a
h = show
data Some f = forall a. Some (f a)
data Exp a where
  Lit :: { lit :: Int } -> Exp Int
  If :: Exp Bool -> Exp a -> Exp a -> Exp a
newtype Flip f a b = Flip (f b a)
class (F a ~ b) => C a b where
  type F a
  op :: a -> b
instance C Int Bool where { type F Int = Bool; op = even }
data T = T {} | U { (%%) :: Int, x' :: Maybe Int } | Int `Op` Int | (:*) Int Int | (:/) deriving (Show, Read, Eq, Ord)
data V
deriving instance Read V
deriving instance Ord V
deriving instance Eq V
type Id = 'Just
main :: IO ()
main = do
  print (fmap (+1) (1 :> 2 :> Nil), (1 :> Nil) < (2 :> Nil), val @(Len '[Int, Bool]))
  print (Fix (Just (Fix Nothing)))
  print (hd (Just 1 :& RNil), idd 3, h 'x', lit (Lit 2), op (3::Int) :: Bool)
  let ts = [T, U (-1) (Just (-2)), (-1) `Op` 2, (:*) 1 2, (:/)]
  print ts
  print (read (show ts) == ts, reads "T {}" :: [(T,String)])
  print (Proxy @Int, ('a' :: If 'True Char Int))
