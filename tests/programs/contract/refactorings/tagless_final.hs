-- args: 1000000
-- max-alloc: 80000
-- A language as a class, with an evaluator and a counter as its instances.
import System.Environment (getArgs)

class Language r where
  int :: Int -> r Int
  add, times, modulo :: r Int -> r Int -> r Int
  less :: r Int -> r Int -> r Bool
  choose :: r Bool -> r a -> r a -> r a
  function :: (r a -> r b) -> r (a -> b)
  apply :: r (a -> b) -> r a -> r b
  loop :: r Int -> r (Int -> Int -> Int) -> r Int -> r Int

newtype Evaluate a = Evaluate {evaluate :: a}

instance Language Evaluate where
  int = Evaluate
  add a b = Evaluate (evaluate a + evaluate b)
  times a b = Evaluate (evaluate a * evaluate b)
  modulo a b = Evaluate (evaluate a `mod` evaluate b)
  less a b = Evaluate (evaluate a < evaluate b)
  choose c a b = if evaluate c then a else b
  function f = Evaluate (evaluate . f . Evaluate)
  apply f a = Evaluate (evaluate f (evaluate a))
  loop n body = Evaluate . go 0 . evaluate
    where go i !x = if i >= evaluate n then x else go (i + 1) (evaluate body i x)

square :: Language r => r (Int -> Int)
square = function (\x -> times x x)

program :: Language r => r Int -> r Int
program n = loop n (function $ \i -> function $ \x -> step i x `modulo` int 1000003) (int 1)
  where step i x = choose (less x (int 500000)) (add i (apply square x)) (add x i)

main :: IO ()
main = getArgs >>= print . evaluate . program . int . read . head
