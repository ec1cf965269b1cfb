-- | Equality, ordering and the Boolean connectives.
module GHC.Classes
  ( Eq (..), Ord (..), (&&), (||), not, eqInt, neInt, ltInt, leInt, gtInt, geInt, compareInt,
    compareInt#, compareWord#, divInt#, modInt#, divModInt#
  ) where

import GHC.Prim
import GHC.Types

infix 4 ==, /=, <, <=, >=, >
infixr 3 &&
infixr 2 ||

-- | Types whose values can be tested for equality.
class Eq a where
  (==), (/=) :: a -> a -> Bool
  x == y = not (x /= y)
  x /= y = not (x == y)
  {-# MINIMAL (==) | (/=) #-}

-- | Totally ordered types.
class Eq a => Ord a where
  compare :: a -> a -> Ordering
  (<), (<=), (>), (>=) :: a -> a -> Bool
  max, min :: a -> a -> a
  compare x y
    | x == y = EQ
    | x <= y = LT
    | True = GT
  x < y = case compare x y of { LT -> True; _ -> False }
  x <= y = case compare x y of { GT -> False; _ -> True }
  x > y = case compare x y of { GT -> True; _ -> False }
  x >= y = case compare x y of { LT -> False; _ -> True }
  max x y = if x <= y then y else x
  min x y = if x <= y then x else y
  {-# MINIMAL compare | (<=) #-}

-- | Conjunction and disjunction, lazy in the second argument.
(&&), (||) :: Bool -> Bool -> Bool
a && b = if a then b else False
a || b = if a then True else b
{-# INLINE (&&) #-}
{-# INLINE (||) #-}

not :: Bool -> Bool
not a = if a then False else True
{-# INLINE not #-}

eqInt, neInt, ltInt, leInt, gtInt, geInt :: Int -> Int -> Bool
eqInt (I# x) (I# y) = isTrue# (x ==# y)
neInt (I# x) (I# y) = isTrue# (x /=# y)
ltInt (I# x) (I# y) = isTrue# (x <# y)
leInt (I# x) (I# y) = isTrue# (x <=# y)
gtInt (I# x) (I# y) = isTrue# (x ># y)
geInt (I# x) (I# y) = isTrue# (x >=# y)

compareInt :: Int -> Int -> Ordering
compareInt (I# x) (I# y) = compareInt# x y

compareInt# :: Int# -> Int# -> Ordering
compareInt# x y
  | isTrue# (x <# y) = LT
  | isTrue# (x ==# y) = EQ
  | True = GT
{-# INLINE compareInt# #-}

compareWord# :: Word# -> Word# -> Ordering
compareWord# x y
  | isTrue# (ltWord# x y) = LT
  | isTrue# (eqWord# x y) = EQ
  | True = GT
{-# INLINE compareWord# #-}

-- | Division that rounds down, and its remainder. The divisor must not be zero.
foreign import prim "divide" divInt# :: Int# -> Int# -> Int#
foreign import prim "modulo" modInt# :: Int# -> Int# -> Int#

divModInt# :: Int# -> Int# -> (# Int#, Int# #)
divModInt# x y = case divInt# x y of q -> (# q, x -# q *# y #)
{-# INLINE divModInt# #-}

instance Eq () where
  () == () = True

instance Ord () where
  compare () () = EQ

instance Eq Bool where
  a == b = if a then b else not b

instance Ord Bool where
  compare False True = LT
  compare True False = GT
  compare _ _ = EQ

instance Eq Ordering where
  LT == LT = True
  EQ == EQ = True
  GT == GT = True
  _ == _ = False

instance Ord Ordering where
  compare a b = compareInt# (dataToTag# a) (dataToTag# b)

instance Eq Int where
  (==) = eqInt
  (/=) = neInt

instance Ord Int where
  compare = compareInt
  (<) = ltInt
  (<=) = leInt
  (>) = gtInt
  (>=) = geInt

instance Eq Word where
  W# x == W# y = isTrue# (eqWord# x y)
  W# x /= W# y = isTrue# (neWord# x y)

instance Ord Word where
  compare (W# x) (W# y) = compareWord# x y
  W# x < W# y = isTrue# (ltWord# x y)
  W# x <= W# y = isTrue# (leWord# x y)
  W# x > W# y = isTrue# (gtWord# x y)
  W# x >= W# y = isTrue# (geWord# x y)

instance Eq Char where
  C# x == C# y = isTrue# (eqChar# x y)
  C# x /= C# y = isTrue# (neChar# x y)

instance Ord Char where
  compare (C# x) (C# y) = compareInt# (ord# x) (ord# y)
  C# x < C# y = isTrue# (ltChar# x y)
  C# x <= C# y = isTrue# (leChar# x y)
  C# x > C# y = isTrue# (gtChar# x y)
  C# x >= C# y = isTrue# (geChar# x y)

instance Eq Float where
  F# x == F# y = isTrue# (eqFloat# x y)
  F# x /= F# y = isTrue# (neFloat# x y)

instance Ord Float where
  compare x y = if x < y then LT else if x == y then EQ else GT
  F# x < F# y = isTrue# (ltFloat# x y)
  F# x <= F# y = isTrue# (leFloat# x y)
  F# x > F# y = isTrue# (gtFloat# x y)
  F# x >= F# y = isTrue# (geFloat# x y)

instance Eq Double where
  D# x == D# y = isTrue# (x ==## y)
  D# x /= D# y = isTrue# (x /=## y)

instance Ord Double where
  compare x y = if x < y then LT else if x == y then EQ else GT
  D# x < D# y = isTrue# (x <## y)
  D# x <= D# y = isTrue# (x <=## y)
  D# x > D# y = isTrue# (x >## y)
  D# x >= D# y = isTrue# (x >=## y)

instance Eq a => Eq [a] where
  left == right = go left right
    where
      go [] [] = True
      go (x : xs) (y : ys) = x == y && go xs ys
      go _ _ = False

instance Ord a => Ord [a] where
  compare left right = go left right
    where
      go [] [] = EQ
      go [] _ = LT
      go _ [] = GT
      go (x : xs) (y : ys) = case compare x y of
        EQ -> go xs ys
        decided -> decided

deriving instance (Eq a, Eq b) => Eq (a, b)
deriving instance (Eq a, Eq b, Eq c) => Eq (a, b, c)
deriving instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g) => Eq (a, b, c, d, e, f, g)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h) => Eq (a, b, c, d, e, f, g, h)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i)
  => Eq (a, b, c, d, e, f, g, h, i)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j)
  => Eq (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k)
  => Eq (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m, Eq n)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m, Eq n, Eq o)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

deriving instance (Ord a, Ord b) => Ord (a, b)
deriving instance (Ord a, Ord b, Ord c) => Ord (a, b, c)
deriving instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g) => Ord (a, b, c, d, e, f, g)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h)
  => Ord (a, b, c, d, e, f, g, h)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i)
  => Ord (a, b, c, d, e, f, g, h, i)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j)
  => Ord (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k)
  => Ord (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m, Ord n)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m, Ord n,
   Ord o)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
