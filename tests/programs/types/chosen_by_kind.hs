{-# LANGUAGE DataKinds, FlexibleInstances, GADTs, PolyKinds, ScopedTypeVariables #-}
{-# LANGUAGE StandaloneKindSignatures, TypeApplications, TypeFamilies, TypeOperators #-}
import Data.Kind
import Data.Proxy
import GHC.TypeLits

data (a :: k) :> (b :: Type)
infixr 9 :>
data Capture a
data Get a

class Route api where
  type Handler api :: Type
  route :: Proxy api -> Handler api -> [String] -> Maybe String

instance Show a => Route (Get a) where
  type Handler (Get a) = a
  route _ answer path = if null path then Just (show answer) else Nothing

instance (KnownSymbol s, Route rest) => Route ((s :: Symbol) :> rest) where
  type Handler (s :> rest) = Handler rest
  route _ handler (part : path) | part == symbolVal (Proxy @s) = route (Proxy @rest) handler path
  route _ _ _ = Nothing

instance (Read a, Route rest) => Route (Capture a :> rest) where
  type Handler (Capture a :> rest) = a -> Handler rest
  route _ handler path = route (Proxy @rest) (handler (read (head path))) (tail path)

class Describe (a :: k) where describe :: Proxy a -> String
instance KnownNat n => Describe (n :: Nat) where describe p = "number " ++ show (natVal p)
instance KnownSymbol s => Describe (s :: Symbol) where describe p = "text " ++ symbolVal p

type Arity :: k -> Nat
type family Arity a where
  Arity (a :: Type) = 0
  Arity (f :: Type -> Type) = 1

data family Sing (a :: k)
data instance Sing (b :: Bool) where { No :: Sing 'False; Yes :: Sing 'True }
data instance Sing (o :: Ordering) where Less :: Sing 'LT

class SingKind k where
  type Demote k :: Type
  fromSing :: Sing (a :: k) -> Demote k

instance SingKind Bool where
  type Demote Bool = Bool
  fromSing No = False
  fromSing Yes = True

instance SingKind Ordering where
  type Demote Ordering = Ordering
  fromSing Less = LT

main = do
  let api = Proxy @("next" :> Capture Int :> Get Int)
  print (route api succ ["next", "41"], route api succ ["last", "41"])
  print (describe (Proxy @3), describe (Proxy @"three"))
  print (natVal (Proxy @(Arity Int)), natVal (Proxy @(Arity Maybe)))
  print (fromSing Yes, fromSing No, fromSing Less)
