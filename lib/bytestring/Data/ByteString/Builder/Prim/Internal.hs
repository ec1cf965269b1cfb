-- | Encodings of single values whose size is known, or has a known bound, and how they combine.
module Data.ByteString.Builder.Prim.Internal
  ( Size, FixedPrim, fixedPrim, size, runF, emptyF, contramapF, pairF, storableToF
  , BoundedPrim, boundedPrim, boudedPrim, sizeBound, runB, emptyB, contramapB, pairB, eitherB, condB
  , toB, liftFixedToBounded, (>$<), (>*<)
  ) where

import Data.Functor.Contravariant (Contravariant (..), (>$<))
import Data.Word (Word8)
import Foreign.Ptr (Ptr, castPtr, plusPtr)
import Foreign.Storable (Storable (..))

infixr 5 >*<

type Size = Int

data FixedPrim a = FixedPrim {size :: !Size, runF :: a -> Ptr Word8 -> IO ()}

-- | Its action gives the address after what it wrote.
data BoundedPrim a = BoundedPrim {sizeBound :: !Size, runB :: a -> Ptr Word8 -> IO (Ptr Word8)}

fixedPrim :: Size -> (a -> Ptr Word8 -> IO ()) -> FixedPrim a
fixedPrim = FixedPrim
{-# INLINE fixedPrim #-}

boundedPrim, boudedPrim :: Size -> (a -> Ptr Word8 -> IO (Ptr Word8)) -> BoundedPrim a
boundedPrim = BoundedPrim
boudedPrim = BoundedPrim
{-# INLINE boundedPrim #-}

emptyF :: FixedPrim a
emptyF = FixedPrim 0 (\_ _ -> return ())

emptyB :: BoundedPrim a
emptyB = toB emptyF

-- | A value as it lies in memory. Every target allows unaligned writes.
storableToF :: Storable a => FixedPrim a
storableToF = sizedFor undefined
  where
    sizedFor :: Storable b => b -> FixedPrim b
    sizedFor sample = FixedPrim (sizeOf sample) (\x p -> poke (castPtr p) x)
{-# INLINE storableToF #-}

toB, liftFixedToBounded :: FixedPrim a -> BoundedPrim a
toB (FixedPrim count write) = BoundedPrim count (\x p -> write x p >> (return $! plusPtr p count))
liftFixedToBounded = toB
{-# INLINE toB #-}
{-# INLINE liftFixedToBounded #-}

contramapF :: (b -> a) -> FixedPrim a -> FixedPrim b
contramapF f (FixedPrim count write) = FixedPrim count (\x p -> write (f x) p)
{-# INLINE contramapF #-}

contramapB :: (b -> a) -> BoundedPrim a -> BoundedPrim b
contramapB f (BoundedPrim bound write) = BoundedPrim bound (\x p -> write (f x) p)
{-# INLINE contramapB #-}

pairF :: FixedPrim a -> FixedPrim b -> FixedPrim (a, b)
pairF (FixedPrim m first) (FixedPrim n second) = FixedPrim (m + n) (\(x, y) p -> first x p >> second y (plusPtr p m))
{-# INLINE pairF #-}

pairB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (a, b)
pairB (BoundedPrim m first) (BoundedPrim n second) = BoundedPrim (m + n) (\(x, y) p -> first x p >>= second y)
{-# INLINE pairB #-}

eitherB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (Either a b)
eitherB (BoundedPrim m left) (BoundedPrim n right) = BoundedPrim (max m n) (\x p -> either (`left` p) (`right` p) x)
{-# INLINE eitherB #-}

-- | The first encoding for values that pass the test, and the second for the others.
condB :: (a -> Bool) -> BoundedPrim a -> BoundedPrim a -> BoundedPrim a
condB test yes no = contramapB (\x -> if test x then Left x else Right x) (eitherB yes no)
{-# INLINE condB #-}

instance Contravariant FixedPrim where
  contramap = contramapF
  {-# INLINE contramap #-}

instance Contravariant BoundedPrim where
  contramap = contramapB
  {-# INLINE contramap #-}

class Pairs f where
  -- | One encoding after the other.
  (>*<) :: f a -> f b -> f (a, b)

instance Pairs FixedPrim where
  (>*<) = pairF
  {-# INLINE (>*<) #-}

instance Pairs BoundedPrim where
  (>*<) = pairB
  {-# INLINE (>*<) #-}
