{-# LANGUAGE FlexibleContexts, MultiParamTypeClasses, TypeFamilies #-}

-- | What a kind of immutable vector must provide. No method checks its arguments.
module Data.Vector.Generic.Base (Vector (..), Mutable, Box (..)) where

import Control.Monad.ST (ST)
import Data.Kind (Type)
import Data.Vector.Fusion.Util (Box (..))
import qualified Data.Vector.Generic.Mutable.Base as M

type family Mutable (v :: Type -> Type) :: Type -> Type -> Type

class M.MVector (Mutable v) a => Vector v a where
  basicUnsafeFreeze :: Mutable v s a -> ST s (v a)
  basicUnsafeThaw :: v a -> ST s (Mutable v s a)
  basicLength :: v a -> Int
  basicUnsafeSlice :: Int -> Int -> v a -> v a
  basicUnsafeIndexM :: v a -> Int -> Box a

  basicUnsafeCopy :: Mutable v s a -> v a -> ST s ()
  basicUnsafeCopy to from = basicUnsafeThaw from >>= M.basicUnsafeCopy to

  -- | Evaluates an element as far as storing it would. The vector is not looked at.
  elemseq :: v a -> a -> b -> b
  elemseq _ _ result = result
