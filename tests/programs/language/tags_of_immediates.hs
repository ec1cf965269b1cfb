{-# LANGUAGE MagicHash #-}
-- A first constructor that only wraps a number lives in the pointer, and still has tag 0.
module Main (main) where

import GHC.Exts

data Expr = Number !Int | Letter !Char | Add Expr Expr deriving (Eq, Ord, Show)

data Token = Symbol Char | Word String deriving (Eq, Ord, Show)

number :: Expr -> Int
number e = I# (dataToTag# e)
{-# NOINLINE number #-}

main :: IO ()
main = do
  let exprs = [Number 9, Number (-3), Number maxBound, Letter 'a', Add (Number 1) (Number 2)]
      tokens = [Symbol 'z', Symbol '\0', Word "", Word "a"]
  mapM_ (\a -> print [compare a b | b <- exprs]) exprs
  mapM_ (\a -> print [(a < b, a == b) | b <- tokens]) tokens
  print (map number exprs)
