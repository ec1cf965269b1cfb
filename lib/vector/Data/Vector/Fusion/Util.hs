-- | The two monads without effects that vectors use.
module Data.Vector.Fusion.Util (Id (..), Box (..), liftBox, delay_inline, delayed_min) where

-- | The monad of pure streams.
newtype Id a = Id {unId :: a}
  deriving (Functor)

instance Applicative Id where
  pure = Id
  Id f <*> Id x = Id (f x)

instance Monad Id where
  Id x >>= f = f x

-- | An element that has been fetched, but not evaluated.
data Box a = Box {unBox :: a}
  deriving (Functor)

instance Applicative Box where
  pure = Box
  Box f <*> Box x = Box (f x)

instance Monad Box where
  Box x >>= f = f x

liftBox :: Monad m => Box a -> m a
liftBox (Box x) = return x
{-# INLINE liftBox #-}

-- | These hide a function from rules until the last phase.
delay_inline :: (a -> b) -> a -> b
delay_inline f = f
{-# INLINE [0] delay_inline #-}

delayed_min :: Int -> Int -> Int
delayed_min = min
{-# INLINE [0] delayed_min #-}
