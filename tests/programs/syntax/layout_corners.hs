{-# LANGUAGE LambdaCase, MultiWayIf, BlockArguments, NondecreasingIndentation #-}
module Main (main,) where

import Control.Monad
import Data.List (sort,)

infixr 5 +++
(+++) :: [a] -> [a] -> [a]
[] +++ ys = ys
(x : xs) +++ ys = x : xs +++ ys

(f `on2` g) x y = f (g x) (g y)

a --> b = not a || b --- a comment, unlike the operator

table ! key = head [value | (k, value) <- table, k == key]

sign n = case n of
  -1 -> "minus"
  0 | False -> "never"
    | otherwise -> zero
   where zero = "zero"
  _ -> other
  where
  other = "other"

class Empty a where
instance Empty Int where

nested x = let a = 1; b = let c = 2 in c
               d = case x of { Just y -> y ; ; Nothing -> 0 }
           in a + b + d

main = do
  print ([1] +++ [2], on2 (+) length "a" "bc", True --> False, [(1, 'a')]!1)
  mapM_ (putStrLn . sign) [-1, 0, 1]
  if nested (Just 1) == 4
  then putStrLn "four"
  else putStrLn "not four"
  let {}
  let twice f = f . f in print (twice (subtract 1) 0, (`div` 2) 9, (2 ^) 3, - 2 ^ 2)
  print [(if | even x -> if | x > 2 -> 'a'
                            | otherwise -> 'b'
             | otherwise -> 'c') | x <- [1 .. 4], let y = x, y > 0]
  forM_ [Just 1, Nothing] \case
    Just n -> print n
    Nothing -> do putStrLn "none"
  do putStr "a"
     putStr "b"
     >> putStrLn "c"
  {-# SCC "annotated" #-} print (sort "b\
     \a\&\49\&1\SO\&H")
  when True $ do
  putStrLn "aligned"
