{-# LANGUAGE CPP, DerivingVia, ScopedTypeVariables, TypeFamilies, UndecidableInstances #-}

-- | How each type of element is stored unboxed. A vector of pairs is a pair of vectors, and longer
-- tuples are nested pairs.
module Data.Vector.Unboxed.Base
  (Vector (..), MVector (..), IOVector, STVector, Unbox, UnboxViaPrim (..), As (..), IsoUnbox (..)) where

import Control.Monad ((<$!>))
import Control.Monad.ST (RealWorld)
import Data.Complex (Complex (..))
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Int
import Data.Monoid (All (..), Alt (..), Any (..), Dual (..), Product (..), Sum (..))
import Data.Ord (Down (..))
import Data.Primitive.Types (Prim)
import Data.Semigroup (Arg (..), First (..), Last (..), Max (..), Min (..), WrappedMonoid (..))
import qualified Data.Vector.Primitive.Base as P
import Data.Word
#include "Data/Vector/InstanceImports.inc"

data family Vector a

data family MVector s a

type IOVector = MVector RealWorld

type STVector s = MVector s

type instance G.Mutable Vector = MVector

class (G.Vector Vector a, M.MVector MVector a) => Unbox a

#define OK(a) Unbox a
#include "Data/Vector/Flat.inc"

data instance MVector s (a, b) = MV_2 !Int !(MVector s a) !(MVector s b)

data instance Vector (a, b) = V_2 !Int !(Vector a) !(Vector b)

instance (Unbox a, Unbox b) => Unbox (a, b)

instance (Unbox a, Unbox b) => M.MVector MVector (a, b) where
  basicLength (MV_2 n _ _) = n
  basicUnsafeSlice i n (MV_2 _ as bs) = MV_2 n (M.basicUnsafeSlice i n as) (M.basicUnsafeSlice i n bs)
  basicOverlaps (MV_2 _ as bs) (MV_2 _ cs ds) = M.basicOverlaps as cs || M.basicOverlaps bs ds
  basicUnsafeNew n = MV_2 n <$> M.basicUnsafeNew n <*> M.basicUnsafeNew n
  basicInitialize (MV_2 _ as bs) = M.basicInitialize as >> M.basicInitialize bs
  basicUnsafeRead (MV_2 _ as bs) i = (,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i
  basicUnsafeWrite (MV_2 _ as bs) i (a, b) = M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b
  basicSet (MV_2 _ as bs) (a, b) = M.basicSet as a >> M.basicSet bs b
  basicUnsafeCopy (MV_2 _ as bs) (MV_2 _ cs ds) = M.basicUnsafeCopy as cs >> M.basicUnsafeCopy bs ds
  basicUnsafeMove (MV_2 _ as bs) (MV_2 _ cs ds) = M.basicUnsafeMove as cs >> M.basicUnsafeMove bs ds
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance (Unbox a, Unbox b) => G.Vector Vector (a, b) where
  basicUnsafeFreeze (MV_2 n as bs) = V_2 n <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs
  basicUnsafeThaw (V_2 n as bs) = MV_2 n <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs
  basicLength (V_2 n _ _) = n
  basicUnsafeSlice i n (V_2 _ as bs) = V_2 n (G.basicUnsafeSlice i n as) (G.basicUnsafeSlice i n bs)
  basicUnsafeIndexM (V_2 _ as bs) i = (,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i
  elemseq _ (a, b) = G.elemseq (undefined :: Vector a) a . G.elemseq (undefined :: Vector b) b
  {-# INLINE basicUnsafeIndexM #-}

-- * Deriving

-- | Stores a type as the machine value that it is, with @deriving via@.
newtype UnboxViaPrim a = UnboxViaPrim a

newtype instance MVector s (UnboxViaPrim a) = MV_UnboxViaPrim (P.MVector s a)

newtype instance Vector (UnboxViaPrim a) = V_UnboxViaPrim (P.Vector a)

#define CONTEXT Prim a
#define ELEMENT UnboxViaPrim a
#define WRAP V_UnboxViaPrim
#define WRAP_MUTABLE MV_UnboxViaPrim
#define LOAD UnboxViaPrim
#define STORE \(UnboxViaPrim x) -> x
#include "Data/Vector/Unboxed/Via.inc"

-- | Stores a type as another that it converts to, with @deriving via@.
newtype As a b = As a

class IsoUnbox a b where
  toURepr :: a -> b
  fromURepr :: b -> a

newtype instance MVector s (As a b) = MV_UnboxAs (MVector s b)

newtype instance Vector (As a b) = V_UnboxAs (Vector b)

#define CONTEXT (IsoUnbox a b, Unbox b)
#define ELEMENT As a b
#define WRAP V_UnboxAs
#define WRAP_MUTABLE MV_UnboxAs
#define LOAD As . fromURepr
#define STORE \(As x) -> toURepr x
#include "Data/Vector/Unboxed/Via.inc"

-- The instances of a type whose vectors are newtypes of those of another.
#define DERIVE(context, t, model) \
deriving via (model) instance context => M.MVector MVector (t); \
deriving via (model) instance context => G.Vector Vector (t); \
instance context => Unbox (t)

-- * Machine values

#define MACHINE(t, wrap, wrap_mutable) \
newtype instance MVector s t = wrap_mutable (P.MVector s t); \
newtype instance Vector t = wrap (P.Vector t); \
DERIVE((), t, UnboxViaPrim t)

MACHINE(Int, V_Int, MV_Int)
MACHINE(Int8, V_Int8, MV_Int8)
MACHINE(Int16, V_Int16, MV_Int16)
MACHINE(Int32, V_Int32, MV_Int32)
MACHINE(Int64, V_Int64, MV_Int64)
MACHINE(Word, V_Word, MV_Word)
MACHINE(Word8, V_Word8, MV_Word8)
MACHINE(Word16, V_Word16, MV_Word16)
MACHINE(Word32, V_Word32, MV_Word32)
MACHINE(Word64, V_Word64, MV_Word64)
MACHINE(Float, V_Float, MV_Float)
MACHINE(Double, V_Double, MV_Double)
MACHINE(Char, V_Char, MV_Char)

-- * Newtypes

#define WRAPPER(context, t, inner, wrap, wrap_mutable) \
newtype instance MVector s (t) = wrap_mutable (MVector s (inner)); \
newtype instance Vector (t) = wrap (Vector (inner)); \
DERIVE(context, t, inner)

WRAPPER(Unbox a, Identity a, a, V_Identity, MV_Identity)
WRAPPER(Unbox a, Down a, a, V_Down, MV_Down)
WRAPPER(Unbox a, Dual a, a, V_Dual, MV_Dual)
WRAPPER(Unbox a, Sum a, a, V_Sum, MV_Sum)
WRAPPER(Unbox a, Product a, a, V_Product, MV_Product)
WRAPPER(Unbox a, Min a, a, V_Min, MV_Min)
WRAPPER(Unbox a, Max a, a, V_Max, MV_Max)
WRAPPER(Unbox a, First a, a, V_First, MV_First)
WRAPPER(Unbox a, Last a, a, V_Last, MV_Last)
WRAPPER(Unbox a, WrappedMonoid a, a, V_WrappedMonoid, MV_WrappedMonoid)
WRAPPER(Unbox a, Const a b, a, V_Const, MV_Const)
WRAPPER(Unbox (f a), Alt f a, f a, V_Alt, MV_Alt)
WRAPPER(Unbox (f (g a)), Compose f g a, f (g a), V_Compose, MV_Compose)
WRAPPER((), All, Bool, V_All, MV_All)
WRAPPER((), Any, Bool, V_Any, MV_Any)

-- * Converted types

#define CONVERTED(context, t, stored, wrap, wrap_mutable) \
newtype instance MVector s (t) = wrap_mutable (MVector s stored); \
newtype instance Vector (t) = wrap (Vector stored); \
DERIVE(context, t, As (t) stored)

newtype instance MVector s Bool = MV_Bool (P.MVector s Word8)

newtype instance Vector Bool = V_Bool (P.Vector Word8)

DERIVE((), Bool, As Bool Word8)
instance IsoUnbox Bool Word8 where
  toURepr b = if b then 1 else 0
  fromURepr = (/= 0)

CONVERTED((), (), Word8, V_Unit, MV_Unit)
instance IsoUnbox () Word8 where
  toURepr () = 0
  fromURepr _ = ()

CONVERTED(Unbox a, Complex a, (a, a), V_Complex, MV_Complex)
instance IsoUnbox (Complex a) (a, a) where
  toURepr (x :+ y) = (x, y)
  fromURepr (x, y) = x :+ y

CONVERTED((Unbox a, Unbox b), Arg a b, (a, b), V_Arg, MV_Arg)
instance IsoUnbox (Arg a b) (a, b) where
  toURepr (Arg x y) = (x, y)
  fromURepr (x, y) = Arg x y

CONVERTED((Unbox a, Unbox b, Unbox c), (a, b, c), (a, (b, c)), V_3, MV_3)
instance IsoUnbox (a, b, c) (a, (b, c)) where
  toURepr (a, b, c) = (a, (b, c))
  fromURepr (a, (b, c)) = (a, b, c)

CONVERTED((Unbox a, Unbox b, Unbox c, Unbox d), (a, b, c, d), (a, (b, c, d)), V_4, MV_4)
instance IsoUnbox (a, b, c, d) (a, (b, c, d)) where
  toURepr (a, b, c, d) = (a, (b, c, d))
  fromURepr (a, (b, c, d)) = (a, b, c, d)

CONVERTED((Unbox a, Unbox b, Unbox c, Unbox d, Unbox e), (a, b, c, d, e), (a, (b, c, d, e)), V_5, MV_5)
instance IsoUnbox (a, b, c, d, e) (a, (b, c, d, e)) where
  toURepr (a, b, c, d, e) = (a, (b, c, d, e))
  fromURepr (a, (b, c, d, e)) = (a, b, c, d, e)

CONVERTED((Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f), (a, b, c, d, e, f), (a, (b, c, d, e, f)), V_6, MV_6)
instance IsoUnbox (a, b, c, d, e, f) (a, (b, c, d, e, f)) where
  toURepr (a, b, c, d, e, f) = (a, (b, c, d, e, f))
  fromURepr (a, (b, c, d, e, f)) = (a, b, c, d, e, f)
