-- | An applicative functor with a new kind of pure value, and with it, errors that add up.
module Control.Applicative.Lift
  ( Lift (..), unLift, mapLift, elimLift, Errors, runErrors, failure, eitherToErrors
  ) where

import Control.Applicative
import Data.Functor.Classes
import Data.Functor.Constant

data Lift f a = Pure a | Other (f a)
  deriving (Functor, Foldable, Traversable)

elimLift :: (a -> r) -> (f a -> r) -> Lift f a -> r
elimLift onPure _ (Pure a) = onPure a
elimLift _ onOther (Other m) = onOther m

unLift :: Applicative f => Lift f a -> f a
unLift = elimLift pure id

mapLift :: (f a -> g a) -> Lift f a -> Lift g a
mapLift f = elimLift Pure (Other . f)

-- | Unlike 'Either', it goes on after an error and collects them all.
type Errors e = Lift (Constant e)

runErrors :: Errors e a -> Either e a
runErrors = elimLift Right (Left . getConstant)

failure :: e -> Errors e a
failure = Other . Constant

eitherToErrors :: Either e a -> Errors e a
eitherToErrors = either failure Pure

instance Applicative f => Applicative (Lift f) where
  pure = Pure
  Pure f <*> a = fmap f a
  Other f <*> Pure x = Other (($ x) <$> f)
  Other f <*> Other a = Other (f <*> a)

instance Alternative f => Alternative (Lift f) where
  empty = Other empty
  Pure a <|> _ = Pure a
  Other a <|> second = mapLift (a <|>) second

instance Eq1 f => Eq1 (Lift f) where
  liftEq same (Pure a) (Pure b) = same a b
  liftEq same (Other a) (Other b) = liftEq same a b
  liftEq _ _ _ = False

instance Ord1 f => Ord1 (Lift f) where
  liftCompare order (Pure a) = elimLift (order a) (const LT)
  liftCompare order (Other a) = elimLift (const GT) (liftCompare order a)

instance Show1 f => Show1 (Lift f) where
  liftShowsPrec one list d =
    elimLift (showsUnaryWith one "Pure" d) (showsUnaryWith (liftShowsPrec one list) "Other" d)

instance Read1 f => Read1 (Lift f) where
  liftReadsPrec one list = readsData
    (readsUnaryWith one "Pure" Pure <> readsUnaryWith (liftReadsPrec one list) "Other" Other)

instance (Eq1 f, Eq a) => Eq (Lift f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Lift f a) where compare = compare1
instance (Show1 f, Show a) => Show (Lift f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Lift f a) where readsPrec = readsPrec1
