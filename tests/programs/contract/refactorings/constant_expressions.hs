-- args: 1000000
-- max-alloc: 80000
-- An interpreter for a typed tree, a regular expression and a format, each given as a constant.
{-# LANGUAGE GADTs #-}
import Data.Array.Unboxed
import Data.Char
import System.Environment (getArgs)

data Term a where
  X :: Term Double
  Constant :: Double -> Term Double
  Binary :: (Double -> Double -> Double) -> Term Double -> Term Double -> Term Double
  Less :: Term Double -> Term Double -> Term Bool
  If :: Term Bool -> Term a -> Term a -> Term a
  Pair :: Term a -> Term b -> Term (a, b)
  First :: Term (a, b) -> Term a

eval :: Double -> Term a -> a
eval x term = case term of
  X -> x
  Constant k -> k
  Binary f a b -> f (eval x a) (eval x b)
  Less a b -> eval x a < eval x b
  If c a b -> if eval x c then eval x a else eval x b
  Pair a b -> (eval x a, eval x b)
  First p -> fst (eval x p)

formula :: Term Double
formula = If (Less X (Constant 1000)) (Binary (*) X X) (First (Pair (Binary (+) (Binary (/) X (Constant 2)) (Constant 1)) X))

data Regex = Class (Char -> Bool) | Regex :. Regex | Regex :| Regex | Star Regex | Empty
infixr 6 :.
infixr 5 :|

match :: UArray Int Char -> Regex -> Int -> (Int -> Bool) -> Bool
match text regex i k = case regex of
  Empty -> k i
  Class p -> i <= snd (bounds text) && p (text ! i) && k (i + 1)
  a :. b -> match text a i (\j -> match text b j k)
  a :| b -> match text a i k || match text b i k
  Star a -> let loop j = match text a j (\l -> l > j && loop l) || k j in loop i

decimal :: Regex
decimal = (Class (== '-') :| Empty) :. digit :. Star digit :. Class (== '.') :. Star digit where digit = Class isDigit

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (round (sum [eval (fromIntegral i) formula | i <- [1 .. n]]) :: Int)
  let text = listArray (0, 99) (cycle "x -12.50 7 300. ")
  print (length [() | i <- [1 .. n], match text decimal (i `mod` 100) (const True)])
