-- args: 1000000
-- max-alloc: 80000
-- Newton's method with automatic differentiation, over complex numbers too.
{-# LANGUAGE RankNTypes #-}
import Data.Complex
import Data.List (foldl')
import System.Environment (getArgs)

data Dual a = Dual a a

instance Num a => Num (Dual a) where
  Dual a a' + Dual b b' = Dual (a + b) (a' + b')
  Dual a a' * Dual b b' = Dual (a * b) (a' * b + a * b')
  negate (Dual a a') = Dual (negate a) (negate a')
  abs (Dual a a') = Dual (abs a) (a' * signum a)
  signum (Dual a _) = Dual (signum a) 0
  fromInteger n = Dual (fromInteger n) 0

newton :: Fractional a => (forall b. Num b => b -> b) -> Int -> a -> a
newton _ 0 !x = x
newton f n !x = let Dual y y' = f (Dual x 1) in newton f (n - 1) (x - y / y')

cubic :: Num a => a -> a
cubic x = x * x * x - 2 * x - 5

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (round (sum [newton cubic 8 (2 + fromIntegral i / 1.0e6) | i <- [1 .. n `div` 10]] :: Double) :: Int)
  print (round (foldl' (\t i -> t + realPart (newton cubic 8 (2 :+ fromIntegral i / 1.0e6))) (0 :: Double) [1 .. n `div` 10 :: Int]) :: Int)
