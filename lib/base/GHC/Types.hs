{-# LANGUAGE DataKinds, PolyKinds, TypeOperators #-}

-- | The types and kinds that the compiler itself knows.
module GHC.Types
  ( Bool (..), Char (..), Int (..), Word (..), Float (..), Double (..), Ordering (..), IO (..),
    SPEC (..), TYPE, Type, Constraint, Symbol, Nat, RuntimeRep (..), Any, type (~), Coercible,
    coerce, isTrue#, Multiplicity (..), FUN
  ) where

import GHC.Prim

infix 4 ~

data Bool = False | True

-- | A Unicode code point.
data Char = C# Char#

-- | A signed integer of 64 bits.
data Int = I# Int#

-- | An unsigned integer of 64 bits.
data Word = W# Word#

data Float = F# Float#

data Double = D# Double#

data Ordering = LT | EQ | GT

-- | An action, as a function on the token that puts effects in order.
newtype IO a = IO (State# RealWorld -> (# State# RealWorld, a #))

-- | An argument of this type asks for its function to be specialised on constructors.
data SPEC = SPEC | SPEC2

-- | How a value is held in the machine.
data RuntimeRep
  = LiftedRep
  | UnliftedRep
  | IntRep
  | WordRep
  | AddrRep
  | FloatRep
  | DoubleRep
  | TupleRep [RuntimeRep]

-- | The kind of the types whose values are held as @r@ says.
data TYPE r

-- | The kind of ordinary types.
data Type

-- | The kind of class constraints and equalities.
data Constraint

-- | The kind of type-level strings.
data Symbol

-- | The kind of type-level numbers.
data Nat

-- | How often a function uses its argument.
data Multiplicity = One | Many

-- | The type of functions. There are no linear types, so the multiplicity makes no difference.
type FUN (m :: Multiplicity) = (->)

-- | A type to which any lifted value can be coerced, unsafely, and back.
data Any

-- | Two types are the same.
class a ~ b

-- | Two types have the same representation.
class Coercible a b

-- | Converts between types with the same representation, at no cost.
foreign import prim "identity" coerce :: Coercible a b => a -> b

-- | Reads the result of a primitive comparison.
isTrue# :: Int# -> Bool
isTrue# 0# = False
isTrue# _ = True
{-# INLINE isTrue# #-}
