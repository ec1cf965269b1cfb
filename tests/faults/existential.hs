-- found-by: explain
-- says: `Any` hides the type and stores its instance
-- says: one data type with a constructor for each case
-- fix: data Any = forall s. Shape s => Any s ==> data Any = AnySquare Square | AnyCircle Circle
-- fix: scaledArea k (Any s) = area k s ==> scaledArea k s = case s of { AnySquare q -> area k q; AnyCircle c -> area k c }
-- fix: Any (Square ==> AnySquare (Square
-- fix: Any (Circle ==> AnyCircle (Circle
{-# LANGUAGE ExistentialQuantification #-}

import Data.List (foldl')

class Shape s where
  area :: Double -> s -> Double
  corners :: s -> Int

newtype Square = Square Double
newtype Circle = Circle Double

instance Shape Square where
  area k (Square side) = k * side * side
  corners _ = 4

instance Shape Circle where
  area k (Circle radius) = k * pi * radius * radius
  corners _ = 0

data Any = forall s. Shape s => Any s

scaledArea :: Double -> Any -> Double
scaledArea k (Any s) = area k s -- guilty

{-# NOINLINE shape #-}
shape :: Int -> Any
shape n = if even n then Any (Square 2) else Any (Circle 1)

main :: IO ()
main = do
  limit <- readLn
  print (foldl' (\total n -> total + scaledArea (fromIntegral n) (shape n)) 0 [1 .. limit])
