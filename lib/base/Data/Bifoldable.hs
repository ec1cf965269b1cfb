-- | Containers with two types of element. A function means what its namesake without @bi@ does.
module Data.Bifoldable
  ( Bifoldable (..), biList, bifoldr', bifoldl', bifoldr1, bifoldl1, bifoldrM, bifoldlM,
    bitraverse_, bimapM_, bifor_, biforM_, bisequence_, bisequenceA_, biasum, bimsum, binull,
    bilength, bielem, binotElem, biconcat, biconcatMap, bimaximum, biminimum, bimaximumBy,
    biminimumBy, bisum, biproduct, biand, bior, biany, biall, bifind
  ) where

import Data.Foldable
import Data.Functor.Const
import Data.Monoid (Dual (..), Endo (..))
import GHC.Base (Alternative)
import Prelude

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifold = bifoldMap id id
  bifoldMap f g = bifoldr (mappend . f) (mappend . g) mempty
  bifoldr f g end items = appEndo (bifoldMap (Endo . f) (Endo . g) items) end
  bifoldl f g start items =
    appEndo (getDual (bifoldMap (Dual . Endo . flip f) (Dual . Endo . flip g) items)) start
  {-# MINIMAL bifoldr | bifoldMap #-}

instance Bifoldable (,) where
  bifoldMap f g ~(a, b) = mappend (f a) (g b)

instance Bifoldable ((,,) x) where
  bifoldMap f g ~(_, a, b) = mappend (f a) (g b)

instance Bifoldable ((,,,) y z) where
  bifoldMap f g ~(_, _, a, b) = mappend (f a) (g b)

instance Bifoldable ((,,,,) x y z) where
  bifoldMap f g ~(_, _, _, a, b) = mappend (f a) (g b)

instance Bifoldable ((,,,,,) w x y z) where
  bifoldMap f g ~(_, _, _, _, a, b) = mappend (f a) (g b)

instance Bifoldable ((,,,,,,) v w x y z) where
  bifoldMap f g ~(_, _, _, _, _, a, b) = mappend (f a) (g b)

instance Bifoldable Either where
  bifoldMap = either

instance Bifoldable Const where
  bifoldMap f _ (Const a) = f a

-- | The elements in order, brought to one type.
listed :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
listed f g = bifoldr ((:) . f) ((:) . g) []

biList :: Bifoldable t => t a a -> [a]
biList = listed id id

bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g end = applyInTurn end . reverse . listed f g

bifoldl' :: Bifoldable t => (c -> a -> c) -> (c -> b -> c) -> c -> t a b -> c
bifoldl' f g start = applyInTurn start . listed (flip f) (flip g)

-- | Evaluates the result of each step, but not the start.
applyInTurn :: c -> [c -> c] -> c
applyInTurn total [] = total
applyInTurn total (step : later) = let !next = step total in applyInTurn next later

bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 step = foldr1 step . biList
bifoldl1 step = foldl1 step . biList

bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g end = foldrM ($) end . listed f g

bifoldlM :: (Bifoldable t, Monad m) => (c -> a -> m c) -> (c -> b -> m c) -> c -> t a b -> m c
bifoldlM f g start = foldlM (flip ($)) start . listed (flip f) (flip g)

bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr ((*>) . f) ((*>) . g) (pure ())
bimapM_ = bitraverse_

bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ items f g = bitraverse_ f g items
biforM_ = bifor_

bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id
bisequenceA_ = bisequence_

biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum = asum . biList
bimsum = biasum

binull :: Bifoldable t => t a b -> Bool
binull = null . listed (const ()) (const ())

bilength :: Bifoldable t => t a b -> Int
bilength = length . listed (const ()) (const ())

bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem wanted = elem wanted . biList
binotElem wanted = not . bielem wanted

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = maximum . biList
biminimum = minimum . biList

bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy order = bifoldr1 (\x y -> if order x y == GT then x else y)
biminimumBy order = bifoldr1 (\x y -> if order x y == GT then y else x)

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand = and . biList
bior = or . biList

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany f g = or . listed f g
biall f g = and . listed f g

bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind test = find test . biList
