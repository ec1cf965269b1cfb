-- args: 1000000
-- max-alloc: 80000
-- Traversals, prisms and folds over a record, composed with (.).
{-# LANGUAGE RankNTypes #-}
import Data.Functor.Const
import Data.Functor.Identity
import Data.Monoid
import System.Environment (getArgs)

type Traversal s a = forall f. Applicative f => (a -> f a) -> s -> f s

data Pair a = Pair !a !a deriving Show
data Slot = Empty | Full !Int deriving Show
data Board = Board {slots :: !(Pair (Pair Slot)), turn :: !Int} deriving Show

both :: Traversal (Pair a) a
both f (Pair a b) = Pair <$> f a <*> f b

full :: Traversal Slot Int
full f (Full n) = Full <$> f n
full _ Empty = pure Empty

grid :: Traversal Board (Pair (Pair Slot))
grid f board = (\s -> board {slots = s}) <$> f (slots board)

filtered :: (a -> Bool) -> Traversal a a
filtered p f x = if p x then f x else pure x

over :: ((a -> Identity a) -> s -> Identity s) -> (a -> a) -> s -> s
over l f = runIdentity . l (Identity . f)

sumOf :: Num a => ((a -> Const (Sum a) a) -> s -> Const (Sum a) s) -> s -> a
sumOf l = getSum . getConst . l (Const . Sum)

numbers :: Traversal Board Int
numbers = grid . both . both . full

step :: Board -> Board
step board = (over (numbers . filtered odd) (+ 1) . over numbers (\x -> (x * 3 + s) `mod` 1001)) board {turn = turn board + s}
  where s = sumOf numbers board

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let go :: Int -> Board -> Board
      go i !board = if i == 0 then board else go (i - 1) (step board)
  print (go n (Board (Pair (Pair (Full 1) Empty) (Pair (Full 2) (Full n))) 0))
