{-# LANGUAGE GADTs, PolyKinds, TypeOperators #-}

-- | Types as values, and casts that check them.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, cast, eqT, gcast, gcast1, gcast2, Proxy (..), (:~:) (..),
    (:~~:) (..), showsTypeRep, rnfTypeRep, splitTyConApp, typeRepTyCon, typeRepArgs, mkFunTy,
    funResultTy, typeRepFingerprint, TyCon, tyConName, tyConModule, tyConPackage, tyConFingerprint,
    rnfTyCon, typeOf1, typeOf2, typeOf3, typeOf4, typeOf5, typeOf6, typeOf7
  ) where

import Data.Proxy
import Data.Type.Equality
import Data.Typeable.Internal
import GHC.Base
import GHC.Fingerprint
import GHC.Show

-- | Evidence that two types are the same, if they are.
eqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~: b)
eqT
  | typeRep (Proxy :: Proxy a) == typeRep (Proxy :: Proxy b) =
      Just (unsafeCoerce# (Refl :: a :~: a))
  | otherwise = Nothing

-- | Casts under a type constructor.
gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast x = fmap (\_ -> unsafeCoerce# x) (eqT :: Maybe (a :~: b))

gcast1 :: forall c t u a. (Typeable t, Typeable u) => c (t a) -> Maybe (c (u a))
gcast1 x = fmap (\_ -> unsafeCoerce# x) (eqT :: Maybe (t :~: u))

gcast2 :: forall c t u a b. (Typeable t, Typeable u) => c (t a b) -> Maybe (c (u a b))
gcast2 x = fmap (\_ -> unsafeCoerce# x) (eqT :: Maybe (t :~: u))

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

rnfTypeRep :: TypeRep -> ()
rnfTypeRep rep = (rep == rep) `seq` ()

rnfTyCon :: TyCon -> ()
rnfTyCon constructor = (constructor == constructor) `seq` ()

splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp (TypeRep constructor arguments) = (constructor, arguments)

typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon (TypeRep constructor _) = constructor

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs (TypeRep _ arguments) = arguments

-- | A program is compiled whole, libraries included, so it is all one package.
tyConPackage :: TyCon -> String
tyConPackage _ = "main"

tyConFingerprint :: TyCon -> Fingerprint
tyConFingerprint constructor =
  fingerprintFingerprints (map fingerprintString [tyConModule constructor, tyConName constructor])

typeRepFingerprint :: TypeRep -> Fingerprint
typeRepFingerprint (TypeRep constructor arguments) =
  fingerprintFingerprints (tyConFingerprint constructor : map typeRepFingerprint arguments)

-- | The type of functions between two types.
mkFunTy :: TypeRep -> TypeRep -> TypeRep
mkFunTy from to = TypeRep (typeRepTyCon (typeOf not)) [from, to]

-- | The result type of a function type, if it takes the given argument.
funResultTy :: TypeRep -> TypeRep -> Maybe TypeRep
funResultTy function argument = case typeRepArgs function of
  [_, result] | function == mkFunTy argument result -> Just result
  _ -> Nothing

-- | The constructor of a value's type, without so many of its last arguments.
typeOf1 :: forall t a. Typeable t => t a -> TypeRep
typeOf1 _ = typeRep (Proxy :: Proxy t)

typeOf2 :: forall t a b. Typeable t => t a b -> TypeRep
typeOf2 _ = typeRep (Proxy :: Proxy t)

typeOf3 :: forall t a b c. Typeable t => t a b c -> TypeRep
typeOf3 _ = typeRep (Proxy :: Proxy t)

typeOf4 :: forall t a b c d. Typeable t => t a b c d -> TypeRep
typeOf4 _ = typeRep (Proxy :: Proxy t)

typeOf5 :: forall t a b c d e. Typeable t => t a b c d e -> TypeRep
typeOf5 _ = typeRep (Proxy :: Proxy t)

typeOf6 :: forall t a b c d e f. Typeable t => t a b c d e f -> TypeRep
typeOf6 _ = typeRep (Proxy :: Proxy t)

typeOf7 :: forall t a b c d e f g. Typeable t => t a b c d e f g -> TypeRep
typeOf7 _ = typeRep (Proxy :: Proxy t)
