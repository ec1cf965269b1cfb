{-# LANGUAGE PolyKinds #-}

-- | Functions, functors and monads, and the list operations that fusion rests on.
--
-- A list producer is written with 'build' and a consumer with 'foldr', and a rule cancels the pair.
-- What is still unfused in phase 1 shows itself by a use of 'consCell', and other rules then put a
-- shared recursive function in its place, so that no loop is copied for nothing.
module GHC.Base
  ( id, const, (.), flip, ($), ($!), until, asTypeOf, otherwise, assert, Functor (..),
    Applicative (..), Monad (..), Alternative (..), MonadPlus (..), (<**>), liftA, liftA3, (=<<),
    join, when, liftM, liftM2, liftM3, liftM4, liftM5, ap, String, NonEmpty (..), foldr, build,
    augment, consCell, countUp, mapStep, map, (++), eqString, unIO, returnIO, bindIO, thenIO, ord, unsafeChr, minInt,
    maxInt, getTag, quotInt, remInt, divInt, modInt, quotRemInt, divModInt, shiftL#, shiftRL#,
    iShiftL#, iShiftRA#, iShiftRL#, module GHC.Classes, module GHC.CString, module GHC.Err,
    module GHC.Magic, module GHC.Maybe, module GHC.Prim, module GHC.Types
  ) where

import GHC.Classes
import GHC.CString
import GHC.Err
import GHC.Magic
import GHC.Maybe
import GHC.Prim
import GHC.Types

infixr 9 .
infixr 5 ++, :|
infixl 4 <$, <*>, <*, *>, <**>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<
infixr 0 $, $!

-- * Functions

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

-- | Composition: the right function runs first.
(.) :: (b -> c) -> (a -> b) -> a -> c
f . g = \x -> f (g x)
{-# INLINE (.) #-}

flip :: (a -> b -> c) -> b -> a -> c
flip f y x = f x y

-- | Application, with the lowest precedence.
($) :: forall r a (b :: TYPE r). (a -> b) -> a -> b
f $ x = f x
{-# INLINE ($) #-}

-- | Application that evaluates the argument first.
($!) :: forall r a (b :: TYPE r). (a -> b) -> a -> b
($!) f !x = f x
{-# INLINE ($!) #-}

-- | Applies a function again and again, up to the first value that passes a test.
until :: (a -> Bool) -> (a -> a) -> a -> a
until done step = go
  where
    go x = if done x then x else go (step x)

-- | The first argument, at the type of the second.
asTypeOf :: a -> a -> a
asTypeOf x _ = x

otherwise :: Bool
otherwise = True

-- | Gives its second argument. As under GHC's optimiser, the condition is not checked.
assert :: Bool -> a -> a
assert _ x = x

-- * Classes

-- | Types with a parameter that can be mapped over.
class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  x <$ m = fmap (const x) m
  {-# MINIMAL fmap #-}

-- | Functors whose effects can be put in sequence.
class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  fs <*> xs = liftA2 id fs xs
  liftA2 f xs ys = fmap f xs <*> ys
  xs *> ys = (id <$ xs) <*> ys
  xs <* ys = liftA2 const xs ys
  {-# MINIMAL pure, ((<*>) | liftA2) #-}

-- | Applicative functors in which an effect can depend on an earlier result.
class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  first >> second = first >>= \_ -> second
  {-# INLINE (>>) #-}
  return = pure
  {-# MINIMAL (>>=) #-}

-- | Applicative functors with failure and choice.
class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  -- | One or more, and zero or more.
  some, many :: f a -> f [a]
  some item = let more = liftA2 (:) item (more <|> pure []) in more
  many item = let rest = liftA2 (:) item rest <|> pure [] in rest
  {-# MINIMAL empty, (<|>) #-}

-- | Monads with failure and choice.
class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
xs <**> fs = liftA2 (\x f -> f x) xs fs

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f xs = pure f <*> xs

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f xs ys zs = liftA2 f xs ys <*> zs

(=<<) :: Monad m => (a -> m b) -> m a -> m b
k =<< m = m >>= k

-- | Removes one level of a monad.
join :: Monad m => m (m a) -> m a
join nested = nested >>= id

-- | Runs an action only if the condition holds.
when :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
{-# INLINE when #-}

liftM :: Monad m => (a -> r) -> m a -> m r
liftM f ma = ma >>= \a -> return (f a)

liftM2 :: Monad m => (a -> b -> r) -> m a -> m b -> m r
liftM2 f ma mb = ma >>= \a -> liftM (f a) mb

liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f ma mb mc = ma >>= \a -> liftM2 (f a) mb mc

liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f ma mb mc md = ma >>= \a -> liftM3 (f a) mb mc md

liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f ma mb mc md me = ma >>= \a -> liftM4 (f a) mb mc md me

-- | '<*>' in terms of '>>='.
ap :: Monad m => m (a -> b) -> m a -> m b
ap mf mx = mf >>= \f -> mx >>= \x -> return (f x)

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  f <*> g = \r -> f r (g r)
  liftA2 op f g = \r -> op (f r) (g r)

instance Monad ((->) r) where
  f >>= k = \r -> k (f r) r

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  mf <*> mx = mf >>= \f -> fmap f mx
  liftA2 f mx my = mx >>= \x -> fmap (f x) my
  mx *> my = mx >>= \_ -> my

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= k = k x

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> other = other
  found <|> _ = found

instance MonadPlus Maybe

-- * Lists

type String = [Char]

-- | A list with at least one element.
data NonEmpty a = a :| [a]
  deriving (Eq, Ord)

-- | Replaces each @(:)@ of a list by a function and its end by a value.
foldr :: (a -> b -> b) -> b -> [a] -> b
foldr step end list = go list
  where
    go [] = end
    go (x : xs) = step x (go xs)
{-# INLINE [0] foldr #-}

-- | A list, given as a function of its constructors.
build :: (forall b. (a -> b -> b) -> b -> b) -> [a]
build produce = produce consCell []
{-# INLINE [1] build #-}

-- | @augment produce rest@ is @build produce ++ rest@.
augment :: (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
augment produce rest = produce consCell rest
{-# INLINE [1] augment #-}

-- | @(:)@, under a name that rules can match.
consCell :: a -> [a] -> [a]
consCell x xs = x : xs
{-# INLINE [0] consCell #-}

-- | The right fold of @[from .. to]@.
countUp :: (Int -> r -> r) -> r -> Int -> Int -> r
countUp cons nil (I# from) (I# to) = if isTrue# (from ># to) then nil else go from
  where
    go n = cons (I# n) (if isTrue# (n ==# to) then nil else go (n +# 1#))
{-# INLINE [0] countUp #-}

map :: (a -> b) -> [a] -> [b]
map f xs = build (\cons nil -> foldr (mapStep cons f) nil xs)
{-# INLINE map #-}

mapStep :: (b -> r -> r) -> (a -> b) -> a -> r -> r
mapStep cons f = \x rest -> cons (f x) rest
{-# INLINE [0] mapStep #-}

mapUnfused :: (a -> b) -> [a] -> [b]
mapUnfused _ [] = []
mapUnfused f (x : xs) = f x : mapUnfused f xs

(++) :: [a] -> [a] -> [a]
[] ++ ys = ys
(x : xs) ++ ys = x : (xs ++ ys)
{-# NOINLINE [0] (++) #-}

{-# RULES
"foldr/build" forall step end (produce :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (build produce) = produce step end
"foldr/augment" forall step end rest (produce :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (augment produce rest) = produce step (foldr step end rest)
"foldr/nil" forall step end. foldr step end [] = end
"foldr/singleton" forall step end x. foldr step end (x : []) = step x end
"foldr/append" [~1] forall step end xs ys.
  foldr step end (xs ++ ys) = foldr step (foldr step end ys) xs
"foldr/cons" [1] forall xs ys. foldr consCell ys xs = xs ++ ys
"append/build" [~1] forall rest (produce :: forall b. (a -> b -> b) -> b -> b).
  build produce ++ rest = augment produce rest
"append/nil" forall xs. xs ++ [] = xs
"nil/append" forall xs. [] ++ xs = xs
"append/literal" forall text rest. unpackCString# text ++ rest = unpackAppendCString# text rest
"map/unfused" [1] forall f xs. foldr (mapStep consCell f) [] xs = mapUnfused f xs
"map/map" forall cons f g. mapStep (mapStep cons f) g = mapStep cons (f . g)
  #-}

-- Tried after "foldr/build", this matches a range that has a name. Each consumer then counts for itself.
{-# RULES
"foldr/range" forall step end from to.
  foldr step end (build (\cons nil -> countUp cons nil from to)) = countUp step end from to
  #-}

-- | Equality of strings, as a pattern match on a literal tests it.
eqString :: String -> String -> Bool
eqString [] [] = True
eqString (x : xs) (y : ys) = x == y && eqString xs ys
eqString _ _ = False

instance Functor [] where
  fmap f xs = map f xs
  {-# INLINE fmap #-}

instance Applicative [] where
  pure x = [x]
  fs <*> xs = [f x | f <- fs, x <- xs]
  {-# INLINE (<*>) #-}
  liftA2 f xs ys = [f x y | x <- xs, y <- ys]
  {-# INLINE liftA2 #-}
  xs *> ys = xs >>= \_ -> ys
  {-# INLINE (*>) #-}

instance Monad [] where
  xs >>= f = build (\cons nil -> foldr (\x rest -> foldr cons rest (f x)) nil xs)
  {-# INLINE (>>=) #-}

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  (>>=) ~(x :| xs) f = y :| ys ++ (xs >>= \next -> case f next of z :| zs -> z : zs)
    where
      y :| ys = f x

-- * Actions

unIO :: IO a -> State# RealWorld -> (# State# RealWorld, a #)
unIO (IO action) = action

returnIO :: a -> IO a
returnIO x = IO (\s -> (# s, x #))
{-# INLINE returnIO #-}

bindIO :: IO a -> (a -> IO b) -> IO b
bindIO (IO action) k = IO (\s -> case action s of (# t, x #) -> unIO (k x) t)
{-# INLINE bindIO #-}

thenIO :: IO a -> IO b -> IO b
thenIO (IO first) (IO second) = IO (\s -> case first s of (# t, _ #) -> second t)
{-# INLINE thenIO #-}

foreign import haskell "GHC.IO.Exception.failIO" userFailure :: String -> IO a
foreign import haskell "GHC.IO.Exception.mplusIO" orElseIO :: IO a -> IO a -> IO a

instance Functor IO where
  fmap f action = bindIO action (\x -> returnIO (f x))
  {-# INLINE fmap #-}
  x <$ action = thenIO action (returnIO x)
  {-# INLINE (<$) #-}

instance Applicative IO where
  pure = returnIO
  mf <*> mx = bindIO mf (\f -> fmap f mx)
  {-# INLINE (<*>) #-}
  liftA2 f mx my = bindIO mx (\x -> fmap (f x) my)
  {-# INLINE liftA2 #-}
  (*>) = thenIO
  mx <* my = bindIO mx (\x -> x <$ my)
  {-# INLINE (<*) #-}

instance Monad IO where
  (>>=) = bindIO
  (>>) = thenIO

instance Alternative IO where
  empty = userFailure "mzero"
  (<|>) = orElseIO

instance MonadPlus IO

-- * Machine integers

ord :: Char -> Int
ord (C# c) = I# (ord# c)

-- | The character with a code, which is not checked.
unsafeChr :: Int -> Char
unsafeChr (I# code) = C# (chr# code)

minInt, maxInt :: Int
minInt = I# -0x8000000000000000#
maxInt = I# 0x7FFFFFFFFFFFFFFF#

-- | The position of a value's constructor in its type.
getTag :: a -> Int#
getTag x = dataToTag# x

-- | Divisions that check neither for zero nor for overflow.
quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt (I# x) (I# y) = I# (quotInt# x y)
remInt (I# x) (I# y) = I# (remInt# x y)
divInt (I# x) (I# y) = I# (divInt# x y)
modInt (I# x) (I# y) = I# (modInt# x y)
{-# INLINE divInt #-}
{-# INLINE modInt #-}

quotRemInt, divModInt :: Int -> Int -> (Int, Int)
quotRemInt (I# x) (I# y) = case quotRemInt# x y of (# q, r #) -> (I# q, I# r)
divModInt (I# x) (I# y) = case divModInt# x y of (# q, r #) -> (I# q, I# r)
{-# INLINE quotRemInt #-}
{-# INLINE divModInt #-}

-- | Shifts by any distance that is not negative.
shiftL#, shiftRL# :: Word# -> Int# -> Word#
shiftL# w n = and# (uncheckedShiftL# w n) (int2Word# (withinWord n))
shiftRL# w n = and# (uncheckedShiftRL# w n) (int2Word# (withinWord n))

iShiftL#, iShiftRA#, iShiftRL# :: Int# -> Int# -> Int#
iShiftL# i n = andI# (uncheckedIShiftL# i n) (withinWord n)
iShiftRA# i n = uncheckedIShiftRA# i (orI# n (notI# (withinWord n)))
iShiftRL# i n = andI# (uncheckedIShiftRL# i n) (withinWord n)

-- | All ones if a distance is less than the width of a word, or else zero.
withinWord :: Int# -> Int#
withinWord n = negateInt# (n <# 64#)
