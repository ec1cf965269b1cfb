-- args: 1000000
-- max-alloc: 80000
-- Linear algebra on a three-element functor, written with its classes.
{-# LANGUAGE DeriveTraversable #-}
import Control.Applicative
import Data.Foldable
import System.Environment (getArgs)

data V3 a = V3 !a !a !a deriving (Functor, Foldable, Traversable, Show)

instance Applicative V3 where
  pure x = V3 x x x
  V3 f g h <*> V3 x y z = V3 (f x) (g y) (h z)

instance Num a => Num (V3 a) where
  (+) = liftA2 (+)
  (-) = liftA2 (-)
  (*) = liftA2 (*)
  abs = fmap abs
  signum = fmap signum
  fromInteger = pure . fromInteger

dot :: (Applicative v, Foldable v, Num a) => v a -> v a -> a
dot a b = sum (liftA2 (*) a b)

normalise :: (Applicative v, Foldable v, Floating a) => v a -> v a
normalise v = (/ sqrt (dot v v)) <$> v

apply :: (Applicative v, Foldable v, Num a) => v (v a) -> v a -> v a
apply m v = dot v <$> m

multiply :: (Applicative v, Traversable v, Num a) => v (v a) -> v (v a) -> v (v a)
multiply a b = apply (sequenceA b) <$> a

times :: Int -> (a -> a) -> a -> a
times n f !x = if n == 0 then x else times (n - 1) f (f x)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let m = V3 (V3 2 1 0) (V3 1 3 1) (V3 0 1 (fromIntegral (n `mod` 7))) :: V3 (V3 Double)
  print (round . (* 1000) <$> times n (\v -> normalise (apply m v + 1)) 1 :: V3 Int)
  print (round . (* 1000) . sum <$> times (n `div` 10) (fmap normalise . multiply m) m :: V3 Int)
