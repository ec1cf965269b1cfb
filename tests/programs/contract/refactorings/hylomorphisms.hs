-- args: 1000000
-- max-alloc: 80000
-- An unfold and a fold of a pattern functor, with no structure in between.
{-# LANGUAGE DeriveFunctor #-}
import System.Environment (getArgs)

data ListF a r = Nil | Cons a r deriving Functor
data TreeF a r = Leaf a | Fork r r deriving Functor

hylo :: Functor f => (f b -> b) -> (a -> f a) -> a -> b
hylo algebra coalgebra = go where go = algebra . fmap go . coalgebra

halves :: (Int, Int) -> TreeF Int (Int, Int)
halves (low, high)
  | low == high = Leaf (low * low `mod` 1009)
  | otherwise = let middle = (low + high) `div` 2 in Fork (low, middle) (middle + 1, high)

add :: TreeF Int Int -> Int
add (Leaf x) = x
add (Fork a b) = a + b

digits :: Int -> ListF Int Int
digits n = if n == 0 then Nil else Cons (n `rem` 10) (n `quot` 10)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (hylo add halves (1, n))
  print (sum (map (hylo (\cell -> case cell of { Nil -> 0; Cons d t -> d + t }) digits) [1 .. n]))
