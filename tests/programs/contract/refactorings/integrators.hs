-- args: 1000000
-- max-alloc: 80000
-- Runge-Kutta over any vector space, with tuples as states.
{-# LANGUAGE TypeFamilies, FlexibleContexts #-}
import System.Environment (getArgs)

class Fractional (Scalar v) => Space v where
  type Scalar v
  (^+^) :: v -> v -> v
  (*^) :: Scalar v -> v -> v
  force :: v -> b -> b
infixl 6 ^+^
infixr 7 *^

instance Space Double where { type Scalar Double = Double; (^+^) = (+); (*^) = (*); force = seq }
instance (Space a, Space b, Scalar a ~ Scalar b) => Space (a, b) where
  type Scalar (a, b) = Scalar a
  (a, b) ^+^ (c, d) = (a ^+^ c, b ^+^ d)
  k *^ (a, b) = (k *^ a, k *^ b)
  force (a, b) = force a . force b

rk4 :: Space v => (v -> v) -> Scalar v -> v -> v
rk4 f h y = y ^+^ (h / 6) *^ (k1 ^+^ 2 *^ k2 ^+^ 2 *^ k3 ^+^ k4)
  where
    k1 = f y
    k2 = f (y ^+^ (h / 2) *^ k1)
    k3 = f (y ^+^ (h / 2) *^ k2)
    k4 = f (y ^+^ h *^ k3)

steps :: Space v => Int -> (v -> v) -> v -> v
steps n step y = force y (if n == 0 then y else steps (n - 1) step (step y))

orbit :: ((Double, Double), (Double, Double)) -> ((Double, Double), (Double, Double))
orbit (p@(x, y), v) = (v, (-1 / (r * r * r)) *^ p) where r = sqrt (x * x + y * y)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let ((x, y), _) = steps n (rk4 orbit 1.0e-4) ((1, 0), (0, 1))
  print (round (x * 1000) :: Int, round (y * 1000) :: Int)
  print (round (1000 * fst (steps n (rk4 (\(u, v) -> (v, negate u)) 1.0e-5) (1 :: Double, 0))) :: Int)
