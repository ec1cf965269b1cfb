{-# LANGUAGE RoleAnnotations #-}
-- | Addresses of data and of functions outside the Haskell heap.
module GHC.Ptr
  ( Ptr (..), nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , FunPtr (..), nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr
  ) where

import GHC.Base
import GHC.Num
import GHC.Show

type role Ptr representational
-- | The address of a value of the given type.
data Ptr a = Ptr Addr#

type role FunPtr representational
-- | The address of a C function of the given type.
data FunPtr a = FunPtr Addr#

address :: Ptr a -> Word
address (Ptr a) = W# (int2Word# (addr2Int# a))

instance Eq (Ptr a) where
  p == q = address p == address q

instance Ord (Ptr a) where
  compare p q = compare (address p) (address q)
  p < q = address p < address q
  p <= q = address p <= address q
  p > q = address p > address q
  p >= q = address p >= address q

instance Show (Ptr a) where
  showsPrec _ (Ptr a) rest = '0' : 'x' : digits 60#
    where
      digits :: Int# -> String
      digits at
        | isTrue# (at <# 0#) = rest
        | otherwise = intToDigit (I# (andI# 15# (uncheckedIShiftRL# (addr2Int# a) at))) : digits (at -# 4#)

instance Eq (FunPtr a) where
  p == q = castFunPtrToPtr p == castFunPtrToPtr q

instance Ord (FunPtr a) where
  compare p q = compare (castFunPtrToPtr p) (castFunPtrToPtr q)

instance Show (FunPtr a) where
  showsPrec precedence p = showsPrec precedence (castFunPtrToPtr p)

nullPtr :: Ptr a
nullPtr = Ptr (int2Addr# 0#)

castPtr :: Ptr a -> Ptr b
castPtr (Ptr a) = Ptr a

-- | Moves by a number of bytes.
plusPtr :: Ptr a -> Int -> Ptr b
plusPtr (Ptr a) (I# by) = Ptr (plusAddr# a by)

-- | Moves up to a multiple of the alignment.
alignPtr :: Ptr a -> Int -> Ptr a
alignPtr p@(Ptr a) (I# alignment) = case remAddr# a alignment of
  0# -> p
  past -> plusPtr p (I# alignment - I# past)

-- | The distance in bytes.
minusPtr :: Ptr a -> Ptr b -> Int
minusPtr (Ptr a) (Ptr b) = I# (minusAddr# a b)

nullFunPtr :: FunPtr a
nullFunPtr = FunPtr (int2Addr# 0#)

castFunPtr :: FunPtr a -> FunPtr b
castFunPtr (FunPtr a) = FunPtr a

castFunPtrToPtr :: FunPtr a -> Ptr b
castFunPtrToPtr (FunPtr a) = Ptr a

castPtrToFunPtr :: Ptr a -> FunPtr b
castPtrToFunPtr (Ptr a) = FunPtr a
