{-# LANGUAGE TypeFamilies #-}
-- | A stream, with what helps to write it to a vector.
module Data.Vector.Fusion.Bundle.Type
  (MBundle (..), Bundle, Bulk (..), fromStream, lift, fromVector, backwards) where

import Control.Monad.ST (ST)
import Data.Vector.Fusion.Bundle.Size
import Data.Vector.Fusion.Stream.Core
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base

data MBundle m v a = Bundle {elements :: Stream m a, size :: Size, bulk :: Maybe (Bulk v a)}

type Bundle = MBundle Id

-- | The number of elements, and a faster way than stepping to write them all, such as @memcpy@.
data Bulk v a = Bulk Int (forall s. Vector v a => Mutable v s a -> ST s ())

fromStream :: Stream m a -> Size -> MBundle m v a
fromStream s n = Bundle s n Nothing
{-# INLINE fromStream #-}

lift :: Monad m => Bundle v a -> MBundle m v a
lift (Bundle (Stream next start) n whole) = Bundle (Stream (\s -> return $! unId (next s)) start) n whole
{-# INLINE lift #-}

fromVector :: Vector v a => v a -> Bundle v a
fromVector !v = Bundle (Stream step 0) (Exact n) (Just (Bulk n (`basicUnsafeCopy` v)))
  where
    !n = basicLength v
    step i
      | i < n, Box x <- basicUnsafeIndexM v i = Id (Yield x (i + 1))
      | otherwise = Id Done
    {-# INLINE step #-}
{-# INLINE fromVector #-}

-- | The elements from the last to the first.
backwards :: Vector v a => v a -> Bundle u a
backwards !v = fromStream (Stream step (basicLength v)) (Exact (basicLength v))
  where
    step i
      | i > 0, Box x <- basicUnsafeIndexM v (i - 1) = Id (Yield x (i - 1))
      | otherwise = Id Done
    {-# INLINE step #-}
{-# INLINE backwards #-}
