{-# LANGUAGE DataKinds, GADTs, NoStarIsType, TypeFamilies #-}

-- | Numbers and strings as types, and type errors in a library's own words.
module GHC.TypeLits
  ( Nat, Symbol, KnownNat, natVal, KnownSymbol, symbolVal, SomeNat (..), SomeSymbol (..),
    someNatVal, someSymbolVal, sameNat, sameSymbol, type (<=), type (<=?), type (+), type (*),
    type (^), type (-), Div, Mod, Log2, CmpNat, CmpSymbol, AppendSymbol, TypeError,
    ErrorMessage (..)
  ) where

import Data.Proxy
import Data.Type.Equality
import GHC.TypeNats hiding (natVal, someNatVal)
import qualified GHC.TypeNats as Natural
import GHC.Types (Symbol)
import Prelude
import Unsafe.Coerce (unsafeCoerce)

infixl 5 :$$:
infixl 6 :<>:

type family CmpSymbol (a :: Symbol) (b :: Symbol) :: Ordering where {}
type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol where {}

-- | Stops the compilation with this message, when a constraint comes to it.
type family TypeError (message :: ErrorMessage) :: k where {}

data ErrorMessage
  = Text Symbol
  | forall t. ShowType t
  | -- | Side by side.
    ErrorMessage :<>: ErrorMessage
  | -- | One above the other.
    ErrorMessage :$$: ErrorMessage

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal = toInteger . Natural.natVal

-- | 'Nothing' for a negative number.
someNatVal :: Integer -> Maybe SomeNat
someNatVal n
  | n >= 0 = Just (Natural.someNatVal (fromInteger n))
  | otherwise = Nothing

newtype Value (s :: Symbol) = Value String

-- | The strings whose value is known at run time.
class KnownSymbol (s :: Symbol) where
  value :: Value s

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = case value :: Value s of Value text -> text

-- | A string that is not known until run time.
data SomeSymbol = forall s. KnownSymbol s => SomeSymbol (Proxy s)

foreign import prim "with_dictionary" withValue
  :: Value s -> (KnownSymbol s => Proxy s -> SomeSymbol) -> Proxy s -> SomeSymbol

someSymbolVal :: String -> SomeSymbol
someSymbolVal text = withValue (Value text) SomeSymbol Proxy

-- | Evidence that two strings are the same type, if they are equal.
sameSymbol :: (KnownSymbol a, KnownSymbol b) => Proxy a -> Proxy b -> Maybe (a :~: b)
sameSymbol a b
  | symbolVal a == symbolVal b = Just (unsafeCoerce Refl)
  | otherwise = Nothing

instance Eq SomeSymbol where
  SomeSymbol a == SomeSymbol b = symbolVal a == symbolVal b

instance Ord SomeSymbol where
  compare (SomeSymbol a) (SomeSymbol b) = compare (symbolVal a) (symbolVal b)

instance Show SomeSymbol where
  showsPrec precedence (SomeSymbol s) = showsPrec precedence (symbolVal s)

instance Read SomeSymbol where
  readsPrec precedence text = [(someSymbolVal s, rest) | (s, rest) <- readsPrec precedence text]
