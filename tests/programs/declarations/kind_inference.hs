{-# LANGUAGE DataKinds, GADTs, PolyKinds, StandaloneKindSignatures, LiberalTypeSynonyms #-}
{-# LANGUAGE RankNTypes, ConstraintKinds, TypeOperators #-}
module Main (main) where

import Data.Kind

type Name :: forall k. k -> Type
data Name a where
  OfInt :: Name Int
  OfMaybe :: Name Maybe
  Applied :: Name f -> Name a -> Name (f a)

describe :: Name a -> String
describe OfInt = "Int"
describe OfMaybe = "Maybe"
describe (Applied f a) = describe f ++ " " ++ describe a

type Forest f a = f (Tree f a)
data Tree f a = Node a (Forest f a)

type Same a = a
type Twice f a = (f a, f a)
type f ~> g = forall x. f x -> g x
type Both c d a = (c a :: Constraint, d a)

listed :: Maybe ~> []
listed = maybe [] (: [])

larger :: Both Ord Show a => Twice Same a -> String
larger = show . uncurry max

main :: IO ()
main = do
  putStrLn (describe (Applied OfMaybe OfInt))
  case Node 'a' (Just (Node 'b' Nothing)) of Node _ rest -> print [c | Node c _ <- listed rest]
  putStrLn (larger (1, 2))
