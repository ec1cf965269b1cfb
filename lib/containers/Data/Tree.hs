-- | Trees in which a node has a label and any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF,
    unfoldForestM_BF, foldTree, flatten, levels, drawTree, drawForest
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad (mfilter)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Zip (MonadZip (..))
import Data.Data (Data)
import Data.Foldable (toList)
import Data.Functor.Classes
import Data.List (mapAccumL)
import Text.Read (Lexeme (..), lexP, parens, prec, reset)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Show, Read, Data, Functor, Foldable, Traversable)

type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  Node f fs <*> t@(Node x xs) = Node (f x) (map (fmap f) xs ++ map (<*> t) fs)

instance Monad Tree where
  Node x xs >>= f = case f x of Node y ys -> Node y (ys ++ map (>>= f) xs)

instance MonadFix Tree where
  mfix f = Node x [mfix ((!! i) . subForest . f) | (i, _) <- zip [0 ..] children]
    where
      Node x children = fix (f . rootLabel)

instance MonadZip Tree where
  mzipWith f (Node x xs) (Node y ys) = Node (f x y) (zipWith (mzipWith f) xs ys)

instance Eq1 Tree where
  liftEq equal (Node x xs) (Node y ys) = equal x y && liftEq (liftEq equal) xs ys

instance Ord1 Tree where
  liftCompare order (Node x xs) (Node y ys) = order x y <> liftCompare (liftCompare order) xs ys

instance Show1 Tree where
  liftShowsPrec one many precedence (Node x xs) = showParen (precedence > 10) $
    showString "Node {rootLabel = " . one 0 x . showString ", subForest = " . liftShowList one many xs . showChar '}'

instance Read1 Tree where
  liftReadPrec one many = parens . prec 11 $ do
    expect [Ident "Node", Punc "{", Ident "rootLabel", Punc "="]
    x <- reset one
    expect [Punc ",", Ident "subForest", Punc "="]
    Node x <$> liftReadListPrec one many <* expect [Punc "}"]
    where
      expect = mapM_ (\wanted -> mfilter (== wanted) lexP)
  liftReadListPrec = liftReadListPrecDefault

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

-- | The labels in pre-order.
flatten :: Tree a -> [a]
flatten = toList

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
