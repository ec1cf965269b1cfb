{-# LANGUAGE DeriveTraversable, RankNTypes, GADTs, StandaloneDeriving, EmptyCase #-}
module Main (main) where

import Data.Foldable (toList)

data Rose f a = Rose Int a (f (Rose f a)) | Pairs [(a, Char, Maybe a)] | Bare
  deriving (Functor, Foldable, Traversable)

newtype Continuation r a = Continuation ((a -> r) -> r) deriving Functor
newtype Church a = Church (forall r. (a -> r -> r) -> r -> r) deriving Functor
data Never a deriving (Functor, Foldable, Traversable)

data Labelled a where
  Labelled :: Show l => l -> a -> Labelled a
deriving instance Functor Labelled
deriving instance Foldable Labelled

main :: IO ()
main = do
  let tree = Rose 0 1 [Pairs [(2, 'x', Just 3), (4, 'y', Nothing)], Bare, Rose 1 5 []]
  print (toList (fmap (* 2) tree), foldMap show tree, length tree)
  traverse (\n -> print n >> return (n + 1)) tree >>= print . sum
  case fmap succ (Continuation ($ 'a')) of Continuation run -> putStrLn (run (: ""))
  case fmap negate (Church (\cons -> cons 1 . cons 2)) of Church fold -> print (fold (:) [])
  print (length (undefined :: Never Int), toList (fmap not (Labelled () True)))
