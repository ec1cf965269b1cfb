{-# LANGUAGE GADTs, PatternSynonyms, PolyKinds, TypeOperators, ViewPatterns #-}
-- | Representations of types that are indexed by those types. Kinds are not represented.
module Type.Reflection
  ( Typeable, typeRep, typeOf, withTypeable, TypeRep, pattern App, pattern Con, pattern Con',
    pattern Fun, eqTypeRep, typeRepTyCon, splitApps, rnfTypeRep, (:~:) (..), (:~~:) (..),
    SomeTypeRep, pattern SomeTypeRep, someTypeRep, someTypeRepTyCon, rnfSomeTypeRep, TyCon,
    tyConName, tyConModule, tyConPackage, rnfTyCon, Module, tyConHome, moduleName, modulePackage,
    rnfModule
  ) where

import Data.Type.Equality
import Data.Typeable (TyCon, rnfTyCon, tyConModule, tyConName, tyConPackage)
import qualified Data.Typeable as Plain
import Data.Typeable.Internal (TypeRepOf (..), Typeable (..))
import qualified Data.Typeable.Internal as Internal
import GHC.Base (unsafeCoerce#)
import Prelude

type TypeRep = TypeRepOf

-- | The representation of a type that is not known.
type SomeTypeRep = Plain.TypeRep

typeRep :: Typeable a => TypeRep a
typeRep = typeRep#

typeOf :: Typeable a => a -> TypeRep a
typeOf _ = typeRep#

-- | Makes an instance of a representation.
foreign import prim "with_dictionary" withTypeable :: TypeRep a -> (Typeable a => r) -> r

eqTypeRep :: TypeRep a -> TypeRep b -> Maybe (a :~~: b)
eqTypeRep (TypeRepOf a) (TypeRepOf b) = if a == b then Just (unsafeCoerce# (HRefl :: () :~~: ())) else Nothing

instance TestEquality TypeRepOf where
  testEquality a b = fmap (\HRefl -> Refl) (eqTypeRep a b)

typeRepTyCon :: TypeRep a -> TyCon
typeRepTyCon = fst . splitApps

splitApps :: TypeRep a -> (TyCon, [SomeTypeRep])
splitApps (TypeRepOf rep) = Plain.splitTyConApp rep

rnfTypeRep :: TypeRep a -> ()
rnfTypeRep (TypeRepOf rep) = rnfSomeTypeRep rep

-- * Taking apart

data Application t = forall f a. t ~ f a => Application (TypeRep f) (TypeRep a)

application :: TypeRep t -> Maybe (Application t)
application rep = case splitApps rep of
  (_, []) -> Nothing
  (constructor, arguments) ->
    let function = TypeRepOf (Internal.TypeRep constructor (init arguments)) :: TypeRep Maybe
     in Just (unsafeCoerce# (Application function (TypeRepOf (last arguments) :: TypeRep ())))

pattern App :: () => t ~ f a => TypeRep f -> TypeRep a -> TypeRep t
pattern App f a <- (application -> Just (Application f a))
  where
    App (TypeRepOf f) (TypeRepOf a) = TypeRepOf (Internal.mkAppRep f a)

data Function t = forall a b. t ~ (a -> b) => Function (TypeRep a) (TypeRep b)

function :: TypeRep t -> Maybe (Function t)
function (TypeRepOf rep) = case Plain.typeRepArgs rep of
  [from, to] | rep == Plain.mkFunTy from to ->
    Just (unsafeCoerce# (Function (TypeRepOf from :: TypeRep ()) (TypeRepOf to :: TypeRep ())))
  _ -> Nothing

pattern Fun :: () => t ~ (a -> b) => TypeRep a -> TypeRep b -> TypeRep t
pattern Fun from to <- (function -> Just (Function from to))
  where
    Fun (TypeRepOf from) (TypeRepOf to) = TypeRepOf (Plain.mkFunTy from to)

-- | A type constructor with no arguments.
pattern Con :: TyCon -> TypeRep a
pattern Con constructor <- Con' constructor _

-- | The same, with a list for its kind arguments, which is empty.
pattern Con' :: TyCon -> [SomeTypeRep] -> TypeRep a
pattern Con' constructor kinds <- (splitApps -> (constructor, kinds@[]))

-- * Unknown types

data Hidden = forall a. Hidden (TypeRep a)

hide :: SomeTypeRep -> Hidden
hide rep = Hidden (TypeRepOf rep :: TypeRep ())
{-# NOINLINE hide #-}

pattern SomeTypeRep :: () => forall a. TypeRep a -> SomeTypeRep
pattern SomeTypeRep rep <- (hide -> Hidden rep)
  where
    SomeTypeRep (TypeRepOf rep) = rep
{-# COMPLETE SomeTypeRep #-}

someTypeRep :: Typeable a => proxy a -> SomeTypeRep
someTypeRep = Plain.typeRep

someTypeRepTyCon :: SomeTypeRep -> TyCon
someTypeRepTyCon = Plain.typeRepTyCon

rnfSomeTypeRep :: SomeTypeRep -> ()
rnfSomeTypeRep = Plain.rnfTypeRep

-- * Modules

data Module = Module {modulePackage :: String, moduleName :: String}
  deriving (Eq)

instance Show Module where
  showsPrec _ (Module package name) = showString package . showChar ':' . showString name

-- | The module that defines a type constructor.
tyConHome :: TyCon -> Module
tyConHome constructor = Module (tyConPackage constructor) (tyConModule constructor)

rnfModule :: Module -> ()
rnfModule (Module package name) = foldr seq () (package ++ name)
