-- | Containers whose elements can be combined in order.
module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, mapM_, forM_, sequenceA_, sequence_, asum, msum,
    concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Data.Maybe
import GHC.Arr (Array, elems, foldrElems, numElements)
import GHC.Basics
import qualified GHC.List as List

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a
  fold items = foldMap id items
  foldMap f items = foldr (\x rest -> mappend (f x) rest) mempty items
  {-# INLINE foldMap #-}
  foldMap' f items = foldl' (\total x -> total <> f x) mempty items
  foldr step end items = case foldMap (\x -> Rightwards (step x)) items of Rightwards run -> run end
  foldr' step end items = foldl (\next x -> oneShot (\ !total -> next (step x total))) id items end
  foldl step start items = case foldMap (\x -> Leftwards (`step` x)) items of
    Leftwards run -> run start
  foldl' step start items =
    foldr (\x next -> oneShot (\ !total -> next (step total x))) id items start
  {-# INLINE foldl' #-}
  foldr1 step items =
    nonEmpty "foldr1" (foldr (\x rest -> Just (maybe x (step x) rest)) Nothing items)
  foldl1 step items =
    nonEmpty "foldl1" (foldl (\total x -> Just (maybe x (`step` x) total)) Nothing items)
  toList items = build (\cons nil -> foldr cons nil items)
  {-# INLINE toList #-}
  null items = foldr (\_ _ -> False) True items
  length items = foldl' (\count _ -> count + 1) 0 items
  elem wanted items = any (== wanted) items
  maximum items = reduceStrictly "maximum" max items
  minimum items = reduceStrictly "minimum" min items
  sum items = foldl' (+) 0 items
  product items = foldl' (*) 1 items
  {-# MINIMAL foldMap | foldr #-}

-- | Steps of a right fold, and of a left fold, as monoids.
newtype Rightwards b = Rightwards (b -> b)

newtype Leftwards b = Leftwards (b -> b)

instance Semigroup (Rightwards b) where
  Rightwards f <> Rightwards g = Rightwards (f . g)

instance Monoid (Rightwards b) where
  mempty = Rightwards id

instance Semigroup (Leftwards b) where
  Leftwards f <> Leftwards g = Leftwards (g . f)

instance Monoid (Leftwards b) where
  mempty = Leftwards id

nonEmpty :: String -> Maybe a -> a
nonEmpty function = fromMaybe (errorWithoutStackTrace (function ++ ": empty structure"))

reduceStrictly :: Foldable t => String -> (a -> a -> a) -> t a -> a
reduceStrictly function step items =
  nonEmpty function (foldl' (\total x -> Just $! maybe x (`step` x) total) Nothing items)
{-# INLINE reduceStrictly #-}

instance Foldable [] where
  fold xs = mconcat xs
  foldMap f xs = mconcat (map f xs)
  {-# INLINE foldMap #-}
  foldr = List.foldr
  foldl = List.foldl
  foldl' = List.foldl'
  foldr1 = List.foldr1
  foldl1 = List.foldl1
  toList xs = xs
  null = List.null
  length = List.length
  elem x xs = List.elem x xs
  {-# INLINE elem #-}
  maximum xs = List.maximum xs
  {-# INLINE maximum #-}
  minimum xs = List.minimum xs
  {-# INLINE minimum #-}
  sum xs = List.sum xs
  {-# INLINE sum #-}
  product xs = List.product xs
  {-# INLINE product #-}

instance Foldable Maybe where
  foldMap f = maybe mempty f
  foldr step end = maybe end (`step` end)
  foldl step start = maybe start (step start)

instance Foldable (Either a) where
  foldMap f = either (const mempty) f
  foldr step end = either (const end) (`step` end)

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr step end (_, x) = step x end

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = mappend (f x) (foldMap f xs)
  foldr step end ~(x :| xs) = step x (List.foldr step end xs)
  foldl step start (x :| xs) = List.foldl step (step start x) xs
  foldr1 step (x :| xs) = List.foldr1 step (x : xs)
  foldl1 step (x :| xs) = List.foldl step x xs
  toList ~(x :| xs) = x : xs

instance Foldable (Array i) where
  foldr = foldrElems
  foldr1 step a = if null a then noElements "foldr1" else List.foldr1 step (elems a)
  foldl1 step a = if null a then noElements "foldl1" else List.foldl1 step (elems a)
  toList = elems
  length = numElements
  null a = numElements a == 0

noElements :: String -> a
noElements function = errorWithoutStackTrace (function ++ ": empty Array")

-- * Effects

-- | Monadic folds, from the right and from the left.
foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM step end items = foldl (\next x total -> step x total >>= next) return items end

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM step start items = foldr (\x next total -> step total x >>= next) return items start
{-# INLINE foldlM #-}

-- | Does an action for each element, and discards the results.
traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ action items = foldr (\x rest -> action x *> rest) (pure ()) items
{-# INLINE traverse_ #-}

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ items action = traverse_ action items
{-# INLINE for_ #-}

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ action items = foldr (\x rest -> action x >> rest) (return ()) items
{-# INLINE mapM_ #-}

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ items action = mapM_ action items
{-# INLINE forM_ #-}

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ actions = traverse_ id actions
{-# INLINE sequenceA_ #-}

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ actions = mapM_ id actions
{-# INLINE sequence_ #-}

-- | The choice among all the elements.
asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum choices = foldr (<|>) empty choices
{-# INLINE asum #-}

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum choices = asum choices
{-# INLINE msum #-}

-- * Special folds

concat :: Foldable t => t [a] -> [a]
concat lists = concatMap id lists
{-# INLINE concat #-}

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f items = build (\cons nil -> foldr (\x rest -> List.foldr cons rest (f x)) nil items)
{-# INLINE concatMap #-}

and, or :: Foldable t => t Bool -> Bool
and items = all id items
or items = any id items
{-# INLINE and #-}
{-# INLINE or #-}

any, all :: Foldable t => (a -> Bool) -> t a -> Bool
any test items = foldr (\x rest -> test x || rest) False items
all test items = foldr (\x rest -> test x && rest) True items
{-# INLINE any #-}
{-# INLINE all #-}

-- | The last of the greatest elements, and the first of the least.
maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order items = pickBy "maximumBy" (\x y -> if order x y == GT then x else y) (toList items)
minimumBy order items = pickBy "minimumBy" (\x y -> if order x y == GT then y else x) (toList items)
{-# INLINE maximumBy #-}
{-# INLINE minimumBy #-}

pickBy :: String -> (a -> a -> a) -> [a] -> a
pickBy function better xs = List.foldNonEmpty (nonEmpty function Nothing) better xs
{-# INLINE pickBy #-}

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem wanted items = not (elem wanted items)
{-# INLINE notElem #-}

-- | The first element that passes a test.
find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find test items = foldr (\x rest -> if test x then Just x else rest) Nothing items
{-# INLINE find #-}
