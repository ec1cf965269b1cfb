-- | Enumerations and bounds. Every arithmetic sequence here fuses with its consumer.
module GHC.Enum
  ( Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen, enumFromToVia, enumFromThenToVia,
    toEnumError, fromEnumError, succError, predError
  ) where

import GHC.Base
import GHC.Char
import GHC.Num
import GHC.Num.Integer
import GHC.Show

-- | Types with a least and a greatest value.
class Bounded a where
  minBound, maxBound :: a

-- | Types whose values stand in a sequence.
class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  -- | @[x ..]@
  enumFrom :: a -> [a]
  -- | @[x, y ..]@
  enumFromThen :: a -> a -> [a]
  -- | @[x .. z]@
  enumFromTo :: a -> a -> [a]
  -- | @[x, y .. z]@
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x z = map toEnum (enumFromTo (fromEnum x) (fromEnum z))
  enumFromThenTo x y z = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))
  {-# MINIMAL toEnum, fromEnum #-}

-- * Help for instances

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = map toEnum (enumFromTo (fromEnum x) (fromEnum (maxBound `asTypeOf` x)))
{-# INLINE boundedEnumFrom #-}

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum limit))
  where
    limit = (if fromEnum y >= fromEnum x then maxBound else minBound) `asTypeOf` x
{-# INLINE boundedEnumFromThen #-}

-- | @map convert [x .. z]@ for a conversion that is cheap and total, and so need not be delayed.
enumFromToVia :: (Int -> a) -> Int -> Int -> [a]
enumFromToVia convert x z =
  build (\cons nil -> countUp (\n rest -> let !item = convert n in cons item rest) nil x z)
{-# INLINE enumFromToVia #-}

-- | The same for @[x, y .. z]@.
enumFromThenToVia :: (Int -> a) -> Int -> Int -> Int -> [a]
enumFromThenToVia convert x y z =
  build (\cons nil -> countBy (\n rest -> let !item = convert n in cons item rest) nil x y z)
{-# INLINE enumFromThenToVia #-}

-- | Each error takes the name of the type first.
toEnumError :: Show a => String -> Int -> (a, a) -> b
toEnumError name tag bounds =
  enumError "toEnum" name ("tag (" ++ shows tag (") is outside of bounds " ++ show bounds))

fromEnumError :: Show a => String -> a -> b
fromEnumError name x = enumError "fromEnum" name
  ("value (" ++ shows x (") is outside of Int's bounds " ++ show (minInt, maxInt)))

succError, predError :: String -> a
succError name = enumError "succ" name "tried to take `succ' of maxBound"
predError name = enumError "pred" name "tried to take `pred' of minBound"

enumError :: String -> String -> String -> a
enumError method name reason =
  errorWithoutStackTrace ("Enum." ++ method ++ "{" ++ name ++ "}: " ++ reason)

badArgument :: String -> a
badArgument method = errorWithoutStackTrace ("Prelude.Enum." ++ method ++ ": bad argument")

-- * Loops

countUpUnfused :: Int -> Int -> [Int]
countUpUnfused from to = countUp (\n rest -> n : rest) [] from to
{-# NOINLINE countUpUnfused #-}

-- | The right fold of @[from, next .. to]@. The loop goes on while the distance left is at least a
-- stride; both are unsigned, so neither overflows.
countBy :: (Int -> r -> r) -> r -> Int -> Int -> Int -> r
countBy cons nil (I# from) (I# next) (I# to)
  | isTrue# (next >=# from) =
      if isTrue# (from ># to) then nil else start (next -# from) (to -# from)
  | otherwise = if isTrue# (from <# to) then nil else start (from -# next) (from -# to)
  where
    start stride distance = go from distance
      where
        go n left = cons (I# n)
          (if isTrue# (ltWord# (int2Word# left) (int2Word# stride))
            then nil
            else go (n +# (next -# from)) (left -# stride))
{-# INLINE [0] countBy #-}

countByUnfused :: Int -> Int -> Int -> [Int]
countByUnfused from next to = countBy (\n rest -> n : rest) [] from next to
{-# NOINLINE countByUnfused #-}

{-# RULES
"countUp/unfused" [1] forall from to. countUp consCell [] from to = countUpUnfused from to
"countBy/unfused" [1] forall from next to.
  countBy consCell [] from next to = countByUnfused from next to
  #-}

-- | Integers from a start by a step, up to the first that is out of range.
integersUntil :: (Integer -> Bool) -> Integer -> Integer -> [Integer]
integersUntil beyond from step =
  build (\cons nil -> let go !n = if beyond n then nil else cons n (go (n + step)) in go from)
{-# INLINE integersUntil #-}

-- | These map words to integers and back in a way that keeps their order and their distances.
toSigned :: Word -> Int
toSigned (W# w) = I# (word2Int# w) + minInt

fromSigned :: Int -> Word
fromSigned n = case n - minInt of I# w -> W# (int2Word# w)

instance Bounded Int where
  minBound = minInt
  maxBound = maxInt

instance Enum Int where
  succ n
    | n == maxInt =
        errorWithoutStackTrace "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = n + 1
  pred n
    | n == minInt =
        errorWithoutStackTrace "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = n - 1
  toEnum n = n
  fromEnum n = n
  enumFrom x = build (\cons nil -> countUp cons nil x maxInt)
  {-# INLINE enumFrom #-}
  enumFromThen x y = build (\cons nil -> countBy cons nil x y (if y >= x then maxInt else minInt))
  {-# INLINE enumFromThen #-}
  enumFromTo x z = build (\cons nil -> countUp cons nil x z)
  {-# INLINE enumFromTo #-}
  enumFromThenTo x y z = build (\cons nil -> countBy cons nil x y z)
  {-# INLINE enumFromThenTo #-}

instance Bounded Word where
  minBound = W# 0##
  maxBound = W# 0xFFFFFFFFFFFFFFFF##

instance Enum Word where
  succ w = if w == maxBound then succError "Word" else w + 1
  pred w = if w == minBound then predError "Word" else w - 1
  toEnum n@(I# i)
    | n >= 0 = W# (int2Word# i)
    | otherwise = toEnumError "Word" n (minBound :: Word, maxBound)
  fromEnum w@(W# i)
    | isTrue# (word2Int# i >=# 0#) = I# (word2Int# i)
    | otherwise = fromEnumError "Word" w
  enumFrom x = enumFromToVia fromSigned (toSigned x) maxInt
  {-# INLINE enumFrom #-}
  enumFromThen x y =
    enumFromThenToVia fromSigned (toSigned x) (toSigned y) (if y >= x then maxInt else minInt)
  enumFromTo x z = enumFromToVia fromSigned (toSigned x) (toSigned z)
  {-# INLINE enumFromTo #-}
  enumFromThenTo x y z = enumFromThenToVia fromSigned (toSigned x) (toSigned y) (toSigned z)
  {-# INLINE enumFromThenTo #-}

instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum (I# n) = IS n
  fromEnum n = I# (integerToInt# n)
  enumFrom x = integersUntil (const False) x 1
  {-# INLINE enumFrom #-}
  enumFromThen x y = integersUntil (const False) x (y - x)
  {-# INLINE enumFromThen #-}
  enumFromTo x z = integersUntil (> z) x 1
  {-# INLINE enumFromTo #-}
  enumFromThenTo x y z = let rising = y >= x in
    integersUntil (\n -> if rising then n > z else n < z) x (y - x)
  {-# INLINE enumFromThenTo #-}

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then badArgument "Char.succ" else unsafeChr (ord c + 1)
  pred c = if c == minBound then badArgument "Char.pred" else unsafeChr (ord c - 1)
  toEnum = chr
  fromEnum = ord
  enumFrom x = enumFromToVia unsafeChr (ord x) 0x10FFFF
  enumFromThen x y = enumFromThenToVia unsafeChr (ord x) (ord y) (if y >= x then 0x10FFFF else 0)
  enumFromTo x z = enumFromToVia unsafeChr (ord x) (ord z)
  {-# INLINE enumFromTo #-}
  enumFromThenTo x y z = enumFromThenToVia unsafeChr (ord x) (ord y) (ord z)

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  succ _ = badArgument "().succ"
  pred _ = badArgument "().pred"
  toEnum 0 = ()
  toEnum _ = badArgument "().toEnum"
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  succ b = if b then badArgument "Bool.succ" else True
  pred b = if b then False else badArgument "Bool.pred"
  toEnum 0 = False
  toEnum 1 = True
  toEnum _ = badArgument "Bool.toEnum"
  fromEnum b = if b then 1 else 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  succ GT = badArgument "Ordering.succ"
  succ order = toEnum (fromEnum order + 1)
  pred LT = badArgument "Ordering.pred"
  pred order = toEnum (fromEnum order - 1)
  toEnum 0 = LT
  toEnum 1 = EQ
  toEnum 2 = GT
  toEnum _ = badArgument "Ordering.toEnum"
  fromEnum LT = 0
  fromEnum EQ = 1
  fromEnum GT = 2
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f)
  => Bounded (a, b, c, d, e, f)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g)
  => Bounded (a, b, c, d, e, f, g)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h)
  => Bounded (a, b, c, d, e, f, g, h)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i)
  => Bounded (a, b, c, d, e, f, g, h, i)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j)
  => Bounded (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n, Bounded o)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
