-- Modules that GHC 9.0 refuses too.

-- file: amb_family.hs
{-# LANGUAGE TypeFamilies #-}
module M where
type family F a
f :: F a -> Int
f _ = 1

-- file: amb_inferred.hs
module M where
f x = x + length (show (read "a"))

-- file: amb_inferred2.hs
module M where
class C a b where m :: a -> b -> Int
f x = m x undefined

-- file: untouchable.hs
{-# LANGUAGE GADTs #-}
module M where
data T a where { A :: T Int; B :: T Bool }
f A = 1
f B = True

-- file: untouchable2.hs
{-# LANGUAGE GADTs #-}
module M where
data T a where { A :: T Int }
f A = 'c'

-- file: tyapp_kind.hs
module M where
x = show @Maybe

-- file: tyapp_kind2.hs
module M where
x = pure @Int

-- file: tyapp_inferred.hs
module M where
f x = x
y = f @Int

-- file: kind_mismatch.hs
{-# LANGUAGE DataKinds #-}
module M where
data N = Z
data V (n :: N) = V
x :: V 'True
x = V

-- file: kind_term.hs
{-# LANGUAGE DataKinds #-}
module M where
import Data.Proxy
f :: Proxy (a :: Bool) -> ()
f _ = ()
x = f (Proxy :: Proxy Int)

-- file: mr.hs
module M where
f = show

-- file: mr2.hs
module M where
g = (f 1 :: Int, f 2 :: Double) where f = (+ 1)

-- file: role.hs
{-# LANGUAGE RoleAnnotations #-}
module M where
import Data.Coerce
import Data.Set
newtype A = A Int
f :: Set Int -> Set A
f = coerce

-- file: role2.hs
module M where
import Data.Coerce
newtype A = A Int
f :: Functor m => m Int -> m A
f = coerce

-- file: exist_let.hs
module M where
data E = forall a. E a
f e = let E x = e in x

-- file: exist_field.hs
module M where
data E = forall a. E { x :: a }
f e = x e `seq` ()

-- file: scoped.hs
module M where
f :: a -> a
f x = y where { y :: a; y = x }

-- file: monolocal.hs
{-# LANGUAGE GADTs #-}
module M where
f x = (g 'a', g True) where g y = (x, y)

-- file: impred.hs
module M where
x :: Maybe (forall a. a -> a)
x = Nothing

-- file: impred2.hs
module M where
import Control.Monad.ST
x = (runST . return) 1

-- file: dup_field.hs
module M where
data A = A { x :: Int }
data B = B { x :: Int }

-- file: pat_uni.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
pattern H x <- x : _
y = H 1

-- file: pat_rec.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
pattern A :: Int
pattern A = B
pattern B :: Int
pattern B = A

-- file: pat_local.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
f = 1 where pattern A = 1

-- file: unlifted_poly.hs
{-# LANGUAGE MagicHash #-}
module M where
import GHC.Exts
x = id 1#

-- file: unlifted_top.hs
{-# LANGUAGE MagicHash #-}
module M where
x = 1#

-- file: levity_binder.hs
{-# LANGUAGE MagicHash #-}
module M where
import GHC.Exts
f :: forall r (a :: TYPE r). a -> a
f x = x

-- file: gadt_deriving.hs
{-# LANGUAGE GADTs #-}
module M where
data T a where { A :: T Int } deriving Eq

-- file: noinst_default.hs
{-# LANGUAGE DefaultSignatures #-}
module M where
class P a where { p :: a -> String; default p :: Show a => a -> String; p = show }
instance P (a -> b)

-- file: section.hs
module M where
f = (+ 1 + 2)

-- file: neg.hs
module M where
f = 1 + -2

-- file: kind_occurs.hs
module M where
data T a = T (a a)

-- file: class_method_free.hs
module M where
class C a where m :: Int

-- file: inst_syn_partial.hs
module M where
type P a = (a, a)
instance Functor P

-- file: tf_arity.hs
{-# LANGUAGE TypeFamilies #-}
module M where
type family F a b
type instance F Int = Maybe

-- file: tf_inj.hs
{-# LANGUAGE TypeFamilies #-}
module M where
type family F a
f :: F a ~ F b => a -> b
f x = x

-- file: closed_apart.hs
{-# LANGUAGE TypeFamilies #-}
module M where
type family E a b where { E a a = Int; E a b = Bool }
f :: a -> E a Int
f _ = True

-- file: overlap_poly.hs
module M where
class C a where m :: a -> Int
instance C [a] where m _ = 1
instance {-# OVERLAPPING #-} C [Int] where m _ = 2
f :: [a] -> Int
f = m

-- file: h2010_rank.hs
{-# LANGUAGE Haskell2010 #-}
module M where
f :: (forall a. a) -> Int
f _ = 1

-- file: h2010_gnd.hs
{-# LANGUAGE Haskell2010 #-}
module M where
newtype N = N Int deriving Num

-- file: strict_missing.hs
{-# LANGUAGE StrictData #-}
module M where
data T = T { a :: Int }
x = T {}

-- file: rec_update.hs
module M where
data T = A { a :: Int } | B { b :: Int }
f t = t { a = 1, b = 2 }

-- file: export_missing.hs
module M (foo) where

-- file: derive_hidden.hs
module M where
import Data.IORef
import Data.Map (Map)
deriving instance Bounded (Map k v)

-- file: derive_ctx.hs
module M where
data T f a = T (f (f a)) deriving Eq

-- file: anyclass.hs
module M where
class C a
data T = T deriving C

-- file: constraint_as_kind.hs
{-# LANGUAGE DataKinds #-}
module M where
f :: 'True -> Int
f _ = 1

-- file: bang_top.hs
module M where
!x = 1

-- file: lambda_dup.hs
module M where
f = \x x -> x

-- file: sig_pattern.hs
module M where
f :: Num a => a
(f, g) = (1, 2)

-- file: unused_forall_ctx.hs
module M where
f :: Eq a => Int
f = 1

-- file: inaccessible.hs
{-# LANGUAGE GADTs #-}
module M where
data T a where { A :: T Int; B :: T Bool }
f :: T Int -> Int
f B = 'c'

-- file: given_false.hs
{-# LANGUAGE GADTs #-}
module M where
data T a where { A :: T Int; B :: T Bool }
f :: T a -> a
f A = True

-- file: noprelude.hs
{-# LANGUAGE NoImplicitPrelude #-}
module M where
x = map

-- file: typeable_missing.hs
module M where
import Data.Typeable
f :: a -> TypeRep
f = typeOf

-- file: inst_sig.hs
module M where
instance Show (a -> b) where { show :: Int -> String; show _ = "" }

-- file: empty_where_class.hs
module M where
class C a where { m :: a; n = m }

-- file: overloaded_amb.hs
{-# LANGUAGE OverloadedStrings #-}
module M where
x = length "abc"

-- file: nat_mismatch.hs
{-# LANGUAGE DataKinds, GADTs #-}
module M where
import GHC.TypeLits
data Vec (n :: Nat) a where { Nil :: Vec 0 a; Cons :: a -> Vec n a -> Vec (n + 1) a }
v :: Vec 1 Char
v = Cons 'a' (Cons 'b' Nil)

-- file: nat_bound.hs
{-# LANGUAGE DataKinds, TypeFamilies #-}
module M where
import GHC.TypeLits
import Data.Proxy
f :: (n <= 3) => Proxy n -> ()
f _ = ()
x = f (Proxy @4)

-- file: class_var_dup.hs
module M where
class C a a

-- file: method_sig_missing.hs
module M where
class C a where { m = 1 }

-- file: inst_dup_method.hs
module M where
data T = T
instance Show T where { show _ = "a"; showsPrec _ _ = id; show _ = "b" }

-- file: newtype_two.hs
module M where
newtype N = N Int Int

-- file: tyvar_unbound.hs
module M where
type T = [a]

-- file: deriving_fun.hs
module M where
data T = T (IO ()) deriving Show

-- file: missing_super_ctx.hs
module M where
data T a = T a
instance Eq a => Eq (T a) where _ == _ = True
instance Ord (T a) where compare _ _ = EQ

-- file: rank_infer.hs
module M where
f g = (g 1, g 'a') :: (Int, Char)

-- file: poly_rec.hs
module M where
data N a = Z a | S (N (a, a))
d (Z _) = 0
d (S n) = 1 + d n

-- file: view_scope.hs
{-# LANGUAGE ViewPatterns #-}
module M where
f (g -> x) g = x

-- file: wild_no_ext.hs
module M where
data T = T { a :: Int }
f T{..} = a

-- file: gadt_no_ext.hs
{-# LANGUAGE Haskell2010 #-}
module M where
data T a where A :: T Int

-- file: gadt_syntax_only.hs
{-# LANGUAGE Haskell2010, GADTSyntax #-}
module M where
data T a where A :: T Int

-- file: family_unsaturated.hs
{-# LANGUAGE TypeFamilies #-}
module M where
type family F a
data P f = P (f Int)
x :: P F
x = undefined

-- file: data_family_match.hs
{-# LANGUAGE TypeFamilies #-}
module M where
data family D a
data instance D Int = A
data instance D Bool = B
f :: D a -> Int
f A = 1

-- file: assoc_missing.hs
{-# LANGUAGE TypeFamilies #-}
module M where
class C a where { type F a; m :: a -> F a }
instance C Int where m _ = True

-- file: fundep_use.hs
{-# LANGUAGE FunctionalDependencies #-}
module M where
class C a b | a -> b where m :: a -> b
instance C Int Bool where m _ = True
x = m (1 :: Int) :: Char

-- file: via_bad.hs
{-# LANGUAGE DerivingVia #-}
module M where
newtype A = A Int deriving Show via Bool

-- file: pat_sig_bad.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
pattern P :: Bool -> Maybe Int
pattern P x = Just x

-- file: pat_ctx_missing.hs
{-# LANGUAGE PatternSynonyms #-}
module M where
pattern Z :: a
pattern Z = 0

-- file: default_bad.hs
module M where
default (Bool)

-- file: foreign_bad.hs
module M where
foreign import ccall "f" f :: String -> Int

-- file: hidden_newtype.hs
module M where
import Data.Coerce
import Data.Monoid (Sum)
f :: Int -> Sum Int
f = coerce

-- file: state_role.hs
module M where
import Data.Coerce
import Control.Monad.ST
f :: ST s Int -> ST t Int
f = coerce

-- file: unboxed_array_role.hs
module M where
import Data.Coerce
import Data.Array.Unboxed
f :: UArray Int Int -> UArray Int Double
f = coerce

-- file: pointer_role.hs
module M where
import Data.Coerce
import Foreign.Ptr
f :: Ptr Int -> Ptr Bool
f = coerce

-- file: map_key_role.hs
module M where
import Data.Coerce
import Data.Map
import Data.Ord
f :: Map Int () -> Map (Down Int) ()
f = coerce

-- file: stock_via_hidden.hs
module M where
import Data.IORef
deriving instance Show (IORef a)

-- file: standalone_hidden.hs
module M where
import Data.Monoid (Sum)
import Data.Ix
deriving instance Ix a => Ix (Sum a)

-- file: existential_update.hs
module M where
data T = forall a. T { x :: a, f :: a -> Int }
g t = t { x = 'a' }

-- file: too_general_instance_method.hs
module M where
data T a = T a
instance Functor T where fmap f (T a) = T a

-- file: tuple_arity.hs
module M where
f (a, b) = a
x = f (1, 2, 3)

-- file: negative_string.hs
module M where
x = - "a" :: String

-- file: where_scope.hs
module M where
f 0 = y
f n = y where y = 1

-- file: fixity_twice.hs
module M where
infixl 5 +++
infixr 5 +++
a +++ b = a

-- file: import_hidden_qual.hs
module M where
import qualified Data.List
x = sort []

-- file: type_as_value.hs
module M where
x = Int

-- file: sig_twice.hs
module M where
f :: Int
f :: Int
f = 1

-- file: split_equations.hs
module M where
f 0 = 1
g = 2
f n = n

-- file: constraint_result.hs
module M where
f :: Int -> Eq a
f = undefined

-- file: ambiguous_constructor_field.hs
{-# LANGUAGE TypeFamilies #-}
module M where
class C a where { type F a; m :: F a -> Int }

-- file: bad_role_class.hs
{-# LANGUAGE RoleAnnotations #-}
module M where
type role T phantom
data T a = T a

-- file: kind_sig_mismatch.hs
module M where
import Data.Kind
type T :: Type -> Type
data T = T

-- file: literal_kind.hs
{-# LANGUAGE DataKinds #-}
module M where
x :: Maybe 3
x = Nothing

-- file: unboxed_list.hs
{-# LANGUAGE MagicHash #-}
module M where
x = [1#]

-- file: unboxed_tuple_field.hs
{-# LANGUAGE UnboxedTuples #-}
module M where
x = Just (# 1, 2 #)

-- file: family_named_like_its_class.hs
{-# LANGUAGE TypeFamilies #-}
module M where
class F a where { type F a; m :: F a -> Int }
