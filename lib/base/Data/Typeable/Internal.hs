{-# LANGUAGE PolyKinds, RoleAnnotations #-}

-- | Types as values. The type checker builds each 'Typeable' dictionary from 'mkTyConRep#' and
-- 'mkAppRep'.
module Data.Typeable.Internal
  ( TyCon (..), TypeRep (..), TypeRepOf (..), Typeable (..), mkTyConRep#, mkAppRep, typeRep, typeOf,
    cast, tyConName, tyConModule
  ) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Show

-- | A type constructor: its name and that of the module that defines it, in UTF-8.
data TyCon = TyCon Addr# Addr#

tyConName, tyConModule :: TyCon -> String
tyConName (TyCon name _) = unpackCStringUtf8# name
tyConModule (TyCon _ home) = unpackCStringUtf8# home

foreign import ccall unsafe "strcmp" strcmp :: Addr# -> Addr# -> Int#

compareNames :: Addr# -> Addr# -> Ordering
compareNames a b = compare (I# (narrow32Int# (strcmp a b))) 0

instance Eq TyCon where
  TyCon name home == TyCon otherName otherHome = sameName name otherName && sameName home otherHome

sameName :: Addr# -> Addr# -> Bool
sameName a b = isTrue# (narrow32Int# (strcmp a b) ==# 0#)

instance Ord TyCon where
  compare (TyCon name home) (TyCon otherName otherHome) = case compareNames name otherName of
    EQ -> compareNames home otherHome
    order -> order

-- | A type constructor with its arguments.
data TypeRep = TypeRep TyCon [TypeRep]
  deriving (Ord)

instance Eq TypeRep where
  (==) = sameType

-- | Kept out of line, since every handler of exceptions calls it.
sameType :: TypeRep -> TypeRep -> Bool
sameType (TypeRep c xs) (TypeRep d ys) = c == d && sameTypes xs ys
{-# NOINLINE sameType #-}

sameTypes :: [TypeRep] -> [TypeRep] -> Bool
sameTypes (x : xs) (y : ys) = sameType x y && sameTypes xs ys
sameTypes xs ys = null xs && null ys

-- | The representation of one type.
newtype TypeRepOf a = TypeRepOf TypeRep
  deriving (Eq, Ord)

type role TypeRepOf nominal

instance Show (TypeRepOf a) where
  showsPrec precedence (TypeRepOf rep) = showsPrec precedence rep

-- | Every type is an instance, and no instance can be written.
class Typeable a where
  typeRep# :: TypeRepOf a

-- | Takes the names of the module and of the constructor.
mkTyConRep# :: Addr# -> Addr# -> TypeRep
mkTyConRep# home name = TypeRep (TyCon name home) []

mkAppRep :: TypeRep -> TypeRep -> TypeRep
mkAppRep (TypeRep constructor arguments) argument = TypeRep constructor (arguments ++ [argument])

-- | The type that a proxy stands for.
typeRep :: forall proxy a. Typeable a => proxy a -> TypeRep
typeRep _ = case typeRep# :: TypeRepOf a of TypeRepOf rep -> rep

-- | The type of a value, which is not evaluated.
typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = case typeRep# :: TypeRepOf a of TypeRepOf rep -> rep

-- | The value at another type, if the two are the same.
cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x = if typeOf x == typeRep ([] :: [b]) then Just (unsafeCoerce# x) else Nothing

instance Show TyCon where
  showsPrec _ constructor = case tyConName constructor of
    "->" -> showString "FUN"
    name -> showString name

instance Show TypeRep where
  showsPrec precedence (TypeRep constructor arguments) = case (tyConName constructor, arguments) of
    ("[]", [element]) -> showChar '[' . shows element . showChar ']'
    ("->", [from, to]) ->
      showParen (precedence > 8) (showsPrec 9 from . showString " -> " . showsPrec 8 to)
    (name@('(' : ',' : _), first : others)
      | length name == length others + 2 ->
          showParen True (shows first . each (\part -> showChar ',' . shows part) others)
    (name, _) -> showParen (precedence > 9 && not (null arguments)) $
      showParen (isOperator name) (shows constructor)
        . each (\argument -> showSpace . showsPrec 10 argument) arguments
    where
      each :: (TypeRep -> ShowS) -> [TypeRep] -> ShowS
      each showPart parts rest = foldr showPart rest parts
      isOperator name = name /= "->" && all (`elem` "!#$%&*+./<=>?@\\^|-~:") name
