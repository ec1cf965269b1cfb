-- args: 1000000
-- max-alloc: 80000
-- Fused vector code, through generic helpers.
import qualified Data.Vector.Generic as G
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector as V
import System.Environment (getArgs)

dot :: (G.Vector v a, Num a) => v a -> v a -> a
dot a b = G.sum (G.zipWith (*) a b)

evens :: (G.Vector v a, Integral a) => v a -> v a
evens = G.filter even

mean :: (G.Vector v a, G.Vector v Double, Integral a) => Int -> v a -> Double
mean n = (/ fromIntegral n) . G.sum . G.map fromIntegral

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (dot (U.enumFromTo 1 n) (U.generate n (`mod` 7)))
  print (mean n (evens (U.map (* 3) (U.enumFromN (2 :: Int) n))))
  print (U.foldl' (\t (i, x) -> t + i * x) 0 (U.indexed (U.takeWhile (< n) (U.iterateN n (+ 2) 1))))
  print (V.maximum (V.map (\x -> x * x `mod` 1009) (V.enumFromTo 3 n V.++ V.replicate n 4)))
  print (U.length (U.filter (> 5) (U.scanl' (\t x -> (t + x) `mod` 11) 0 (U.enumFromStepN (1 :: Int) 2 n))))
