{-# LANGUAGE CPP, ConstraintKinds, FlexibleContexts, FlexibleInstances, MultiParamTypeClasses, TypeFamilies #-}

-- | How each type of element is stored unboxed. A vector of pairs is a pair of vectors.
module Data.Vector.Unboxed.Base (Vector (..), MVector (..), Unbox) where

import Control.DeepSeq (NFData (..))
import Control.Monad ((<$!>))
import Data.Complex (Complex (..))
import Data.Int
import qualified Data.Vector.Generic as Generic
import qualified Data.Vector.Generic.Base as G
import qualified Data.Vector.Generic.Mutable.Base as M
import qualified Data.Vector.Primitive.Base as P
import Data.Word
import Text.Read (Read (..), readListPrecDefault)

data family Vector a

data family MVector s a

type instance G.Mutable Vector = MVector

class (G.Vector Vector a, M.MVector MVector a) => Unbox a

#define OK(a) Unbox a
#include "Data/Vector/Instances.inc"

instance NFData (Vector a) where
  rnf v = v `seq` ()

data instance MVector s (a, b) = MV_2 !(MVector s a) !(MVector s b)

data instance Vector (a, b) = V_2 !(Vector a) !(Vector b)

instance (Unbox a, Unbox b) => Unbox (a, b)

instance (Unbox a, Unbox b) => M.MVector MVector (a, b) where
  basicLength (MV_2 as _) = M.basicLength as
  basicUnsafeSlice i n (MV_2 as bs) = MV_2 (M.basicUnsafeSlice i n as) (M.basicUnsafeSlice i n bs)
  basicOverlaps (MV_2 as bs) (MV_2 cs ds) = M.basicOverlaps as cs || M.basicOverlaps bs ds
  basicUnsafeNew n = MV_2 <$> M.basicUnsafeNew n <*> M.basicUnsafeNew n
  basicInitialize (MV_2 as bs) = M.basicInitialize as >> M.basicInitialize bs
  basicUnsafeRead (MV_2 as bs) i = (,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i
  basicUnsafeWrite (MV_2 as bs) i (a, b) = M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b
  basicUnsafeCopy (MV_2 as bs) (MV_2 cs ds) = M.basicUnsafeCopy as cs >> M.basicUnsafeCopy bs ds
  basicUnsafeMove (MV_2 as bs) (MV_2 cs ds) = M.basicUnsafeMove as cs >> M.basicUnsafeMove bs ds
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance (Unbox a, Unbox b) => G.Vector Vector (a, b) where
  basicUnsafeFreeze (MV_2 as bs) = V_2 <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs
  basicUnsafeThaw (V_2 as bs) = MV_2 <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs
  basicLength (V_2 as _) = G.basicLength as
  basicUnsafeSlice i n (V_2 as bs) = V_2 (G.basicUnsafeSlice i n as) (G.basicUnsafeSlice i n bs)
  basicUnsafeIndexM (V_2 as bs) i = (,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i
  {-# INLINE basicUnsafeIndexM #-}

-- Machine values are stored as they are.
#define UNDER P.Vector
#define UNDER_MUTABLE P.MVector
#define CONTEXT ()
#define STORED ELEMENT
#define LOAD id
#define STORE id

#define ELEMENT Int
#define WRAP V_Int
#define WRAP_MUTABLE MV_Int
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Int8
#define WRAP V_Int8
#define WRAP_MUTABLE MV_Int8
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Int16
#define WRAP V_Int16
#define WRAP_MUTABLE MV_Int16
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Int32
#define WRAP V_Int32
#define WRAP_MUTABLE MV_Int32
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Int64
#define WRAP V_Int64
#define WRAP_MUTABLE MV_Int64
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Word
#define WRAP V_Word
#define WRAP_MUTABLE MV_Word
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Word8
#define WRAP V_Word8
#define WRAP_MUTABLE MV_Word8
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Word16
#define WRAP V_Word16
#define WRAP_MUTABLE MV_Word16
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Word32
#define WRAP V_Word32
#define WRAP_MUTABLE MV_Word32
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Word64
#define WRAP V_Word64
#define WRAP_MUTABLE MV_Word64
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Float
#define WRAP V_Float
#define WRAP_MUTABLE MV_Float
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Double
#define WRAP V_Double
#define WRAP_MUTABLE MV_Double
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Char
#define WRAP V_Char
#define WRAP_MUTABLE MV_Char
#include "Data/Vector/Unboxed/Via.inc"

-- The rest are converted.
#undef UNDER
#undef UNDER_MUTABLE
#define UNDER Vector
#define UNDER_MUTABLE MVector

#define ELEMENT Bool
#define WRAP V_Bool
#define WRAP_MUTABLE MV_Bool
#undef CONTEXT
#define CONTEXT ()
#undef STORED
#define STORED Word8
#undef LOAD
#define LOAD (/= 0)
#undef STORE
#define STORE \b -> if b then 1 else 0
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT ()
#define WRAP V_Unit
#define WRAP_MUTABLE MV_Unit
#undef CONTEXT
#define CONTEXT ()
#undef STORED
#define STORED Word8
#undef LOAD
#define LOAD const ()
#undef STORE
#define STORE \() -> 0
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT Complex a
#define WRAP V_Complex
#define WRAP_MUTABLE MV_Complex
#undef CONTEXT
#define CONTEXT Unbox a
#undef STORED
#define STORED (a, a)
#undef LOAD
#define LOAD uncurry (:+)
#undef STORE
#define STORE \(r :+ m) -> (r, m)
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT (a, b, c)
#define WRAP V_3
#define WRAP_MUTABLE MV_3
#undef CONTEXT
#define CONTEXT (Unbox a, Unbox b, Unbox c)
#undef STORED
#define STORED (a, (b, c))
#undef LOAD
#define LOAD \(a, (b, c)) -> (a, b, c)
#undef STORE
#define STORE \(a, b, c) -> (a, (b, c))
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT (a, b, c, d)
#define WRAP V_4
#define WRAP_MUTABLE MV_4
#undef CONTEXT
#define CONTEXT (Unbox a, Unbox b, Unbox c, Unbox d)
#undef STORED
#define STORED (a, (b, c, d))
#undef LOAD
#define LOAD \(a, (b, c, d)) -> (a, b, c, d)
#undef STORE
#define STORE \(a, b, c, d) -> (a, (b, c, d))
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT (a, b, c, d, e)
#define WRAP V_5
#define WRAP_MUTABLE MV_5
#undef CONTEXT
#define CONTEXT (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
#undef STORED
#define STORED (a, (b, c, d, e))
#undef LOAD
#define LOAD \(a, (b, c, d, e)) -> (a, b, c, d, e)
#undef STORE
#define STORE \(a, b, c, d, e) -> (a, (b, c, d, e))
#include "Data/Vector/Unboxed/Via.inc"

#define ELEMENT (a, b, c, d, e, f)
#define WRAP V_6
#define WRAP_MUTABLE MV_6
#undef CONTEXT
#define CONTEXT (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
#undef STORED
#define STORED (a, (b, c, d, e, f))
#undef LOAD
#define LOAD \(a, (b, c, d, e, f)) -> (a, b, c, d, e, f)
#undef STORE
#define STORE \(a, b, c, d, e, f) -> (a, (b, c, d, e, f))
#include "Data/Vector/Unboxed/Via.inc"
