-- Constants that point to themselves and to each other, through fields that only ever get values.
module Main (main) where

data Ring a = Ring a (Ring a)
data Node = Node {label :: Int, previous :: Node, next :: Node}

ones, left, right :: Ring Int
ones = Ring 1 ones
left = Ring 2 right
right = Ring 3 (Ring 4 left)

first, second :: Node
first = Node 1 second second
second = Node 2 first first

forever' :: a -> Ring a
forever' x = let ring = Ring x ring in ring
{-# NOINLINE forever' #-}

around :: Int -> Ring a -> [a]
around n (Ring x rest) = if n == 0 then [] else x : around (n - 1) rest
{-# NOINLINE around #-}

main :: IO ()
main = do
  mapM_ (print . around 5) [ones, left, right, forever' 5]
  print (map label (take 5 (iterate (next . previous . next) first)))
