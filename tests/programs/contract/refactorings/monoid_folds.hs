-- args: 1000000
-- max-alloc: 80000
-- Sums, extremes and tests through monoids.
import Data.Foldable
import Data.Monoid
import Data.Semigroup (Max (..), Min (..))
import System.Environment (getArgs)

data Summary = Summary !(Sum Int) !(Min Int) !(Max Int) !Any deriving Show

instance Semigroup Summary where
  Summary a b c d <> Summary e f g h = Summary (a <> e) (b <> f) (c <> g) (d <> h)
instance Monoid Summary where mempty = Summary mempty mempty mempty mempty

summary :: Int -> Summary
summary x = Summary (Sum x) (Min x) (Max x) (Any (x == 77))

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (foldMap' (summary . (`mod` 1009) . (* 31)) [1 .. n])
  print (foldMap' (\x -> Sum (fromIntegral x / 2 :: Double)) [2 .. n])
  print (getAll (foldMap (All . (> 0)) [3 .. n]), getFirst (foldMap (\x -> First (if x * x > n * 1000 then Just x else Nothing)) [4 .. n]))
  print (appEndo (getDual (foldMap (\x -> Dual (Endo (\ !t -> (t + x) `mod` 7))) [5 .. 1000])) 0)
