{-# LANGUAGE DeriveTraversable #-}

-- | Trees in which a node has a label and any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF,
    unfoldForestM_BF, foldTree, flatten, levels, leaves, drawTree, drawForest
  ) where

import Control.DeepSeq (NFData (..))
import Data.Foldable (toList)
import Data.List (mapAccumL)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  Node f fs <*> t@(Node x xs) = Node (f x) (map (fmap f) xs ++ map (<*> t) fs)

instance Monad Tree where
  Node x xs >>= f = case f x of Node y ys -> Node y (ys ++ map (>>= f) xs)

instance NFData a => NFData (Tree a) where
  rnf (Node x xs) = rnf x `seq` rnf xs

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree

-- | The effects run depth first, or breadth first.
unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM grow seeds
unfoldTreeM_BF grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM_BF grow seeds

unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = return []
unfoldForestM_BF grow seeds = do
  level <- mapM grow seeds
  below <- unfoldForestM_BF grow (concatMap snd level)
  let adopt trees (x, own) = let (mine, rest) = splitAt (length own) trees in (rest, Node x mine)
  return (snd (mapAccumL adopt below level))

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x xs) = f x (map (foldTree f) xs)

-- | The labels in pre-order: all of them, or those of the nodes without children.
flatten, leaves :: Tree a -> [a]
flatten = toList
leaves t = go t []
  where
    go (Node x []) rest = x : rest
    go (Node _ xs) rest = foldr go rest xs

levels :: Tree a -> [[a]]
levels t = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [t]))

drawTree :: Tree String -> String
drawTree = unlines . picture
  where
    picture (Node label xs) = lines label ++ branches xs
    branches [] = []
    branches [t] = branch "`- " "   " t
    branches (t : ts) = branch "+- " "|  " t ++ branches ts
    branch first later t = "|" : zipWith (++) (first : repeat later) (picture t)

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree
