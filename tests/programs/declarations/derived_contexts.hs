{-# LANGUAGE MagicHash, GeneralizedNewtypeDeriving, TypeFamilies, UndecidableInstances #-}
module Main (main) where

import GHC.Exts

data Nested a = End | Nested a (Nested [a]) deriving (Eq, Ord, Show)
data Even a b = Zero | Even a (Odd a b) deriving (Eq, Show, Read)
data Odd a b = Odd b (Even a b) deriving (Eq, Show, Read)
data Phantom a = Phantom deriving (Eq, Show)
data Raw = Raw Int# Double# Char# deriving (Eq, Ord, Show)

class Container c where
  type Element c
  first :: c -> Element c
instance Container [a] where
  type Element [a] = a
  first = head
newtype Stack a = Stack [a] deriving Container

main :: IO ()
main = do
  print (Nested 1 (Nested [2] End), compare (Nested 'a' End) (Nested 'a' (Nested "" End)))
  print (read "Even 1 (Odd 'x' Zero)" :: Even Int Char)
  print (Phantom :: Phantom (Int -> Int))
  print (Raw -1# 2.5## 'c'#, Raw 1# 1.0## 'a'# < Raw 1# 2.0## 'a'#)
  print (not (first (Stack [True])))
