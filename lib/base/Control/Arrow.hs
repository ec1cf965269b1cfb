-- | Computations with an input and an output.
module Control.Arrow
  ( (>>>), (<<<), Arrow (..), ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..),
    ArrowLoop (..), returnA, (^>>), (>>^), (<<^), (^<<), leftApp, Kleisli (..), ArrowMonad (..)
  ) where

import Control.Category
import Control.Monad
import Control.Monad.Fix
import GHC.Base (Alternative (..))
import Prelude hiding (id, (.))

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, ^<<, <<^

class Category a => Arrow a where
  arr :: (b -> c) -> a b c
  first :: a b c -> a (b, d) (c, d)
  second :: a b c -> a (d, b) (d, c)
  (***) :: a b c -> a d e -> a (b, d) (c, e)
  (&&&) :: a b c -> a b d -> a b (c, d)
  first f = f *** id
  second f = id *** f
  f *** g = first f >>> arr exchange >>> first g >>> arr exchange
  f &&& g = arr (\x -> (x, x)) >>> f *** g
  {-# MINIMAL arr, (first | (***)) #-}

exchange :: (a, b) -> (b, a)
exchange pair = (snd pair, fst pair)

class Arrow a => ArrowZero a where
  zeroArrow :: a b c

class ArrowZero a => ArrowPlus a where
  (<+>) :: a b c -> a b c -> a b c

-- | Arrows that can branch on their input.
class Arrow a => ArrowChoice a where
  left :: a b c -> a (Either b d) (Either c d)
  right :: a b c -> a (Either d b) (Either d c)
  (+++) :: a b c -> a d e -> a (Either b d) (Either c e)
  (|||) :: a b d -> a c d -> a (Either b c) d
  left f = f +++ id
  right f = id +++ f
  f +++ g = left f >>> arr (either Right Left) >>> left g >>> arr (either Right Left)
  f ||| g = f +++ g >>> arr (either id id)
  {-# MINIMAL left | (+++) #-}

-- | Arrows that can run an arrow that they are given.
class Arrow a => ArrowApply a where
  app :: a (a b c, b) c

-- | Arrows that can feed part of their output back in.
class Arrow a => ArrowLoop a where
  loop :: a (b, d) (c, d) -> a b c

returnA :: Arrow a => a b b
returnA = id

-- | Compositions with a plain function on the side of the caret.
(^>>) :: Arrow a => (b -> c) -> a c d -> a b d
f ^>> g = arr f >>> g

(>>^) :: Arrow a => a b c -> (c -> d) -> a b d
f >>^ g = f >>> arr g

(<<^) :: Arrow a => a c d -> (b -> c) -> a b d
g <<^ f = f ^>> g

(^<<) :: Arrow a => (c -> d) -> a b c -> a b d
g ^<< f = f >>^ g

-- | 'left' for any instance of 'ArrowApply'.
leftApp :: ArrowApply a => a b c -> a (Either b d) (Either c d)
leftApp f = either (\x -> (const x ^>> f >>^ Left, ())) (\y -> (arr (const (Right y)), ())) ^>> app

instance Arrow (->) where
  arr f = f
  f *** g = \pair -> (f (fst pair), g (snd pair))
  f &&& g = \x -> (f x, g x)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = let (y, feedback) = f (x, feedback) in y

-- | Functions with effects, as arrows.
newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b}

instance Functor m => Functor (Kleisli m a) where
  fmap f (Kleisli g) = Kleisli (fmap f . g)

instance Applicative m => Applicative (Kleisli m a) where
  pure x = Kleisli (\_ -> pure x)
  Kleisli f <*> Kleisli g = Kleisli (\x -> f x <*> g x)

instance Alternative m => Alternative (Kleisli m a) where
  empty = Kleisli (const empty)
  Kleisli f <|> Kleisli g = Kleisli (\x -> f x <|> g x)

instance Monad m => Monad (Kleisli m a) where
  Kleisli f >>= k = Kleisli (\x -> f x >>= \y -> runKleisli (k y) x)

instance MonadPlus m => MonadPlus (Kleisli m a)

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (f >=> g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\pair -> liftM (\y -> (y, snd pair)) (f (fst pair)))
  second (Kleisli f) = Kleisli (\pair -> liftM (\y -> (fst pair, y)) (f (snd pair)))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = empty

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (\x -> mplus (f x) (g x))

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (f >>^ Left) ||| (g >>^ Right)
  Kleisli f ||| Kleisli g = Kleisli (either f g)

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (uncurry runKleisli)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> liftM fst (mfix (\output -> f (x, snd output))))

-- | Arrows with no input, as a monad.
newtype ArrowMonad a b = ArrowMonad (a () b)

instance Arrow a => Functor (ArrowMonad a) where
  fmap f (ArrowMonad m) = ArrowMonad (m >>^ f)

instance Arrow a => Applicative (ArrowMonad a) where
  pure x = ArrowMonad (arr (const x))
  ArrowMonad f <*> ArrowMonad x = ArrowMonad (f &&& x >>^ uncurry id)

instance ArrowApply a => Monad (ArrowMonad a) where
  ArrowMonad m >>= k = ArrowMonad (m >>> (\x -> case k x of ArrowMonad next -> (next, ())) ^>> app)

instance ArrowPlus a => Alternative (ArrowMonad a) where
  empty = ArrowMonad zeroArrow
  ArrowMonad f <|> ArrowMonad g = ArrowMonad (f <+> g)

instance (ArrowApply a, ArrowPlus a) => MonadPlus (ArrowMonad a)
