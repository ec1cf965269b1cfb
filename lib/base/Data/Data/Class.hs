-- | Types whose fields can be traversed without knowing the type, after Lämmel and Peyton Jones's
-- /Scrap Your Boilerplate/.
module Data.Data.Class (Data (..), fromConstr, fromConstrB, fromConstrM) where

import Control.Monad
import Data.Data.Description
import Data.Functor.Const
import Data.Functor.Identity
import Data.Typeable
import Prelude

class Typeable a => Data a where
  -- | Rebuilds a value from its bare constructor, giving that one field at a time.
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  -- | Builds a value of a constructor, making up one field at a time.
  gunfold :: (forall d b. Data d => c (d -> b) -> c b) -> (forall g. g -> c g) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType
  -- | Casts from a type constructor with any arguments, if it is this type's.
  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  -- | Changes each field.
  gmapT :: (forall b. Data b => b -> b) -> a -> a
  -- | Asks something of each field, and folds the answers from the left or from the right.
  gmapQl :: (r -> u -> r) -> r -> (forall d. Data d => d -> u) -> a -> r
  gmapQr :: (u -> r -> r) -> r -> (forall d. Data d => d -> u) -> a -> r
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  -- | Asks something of one field, counting from zero.
  gmapQi :: Int -> (forall d. Data d => d -> u) -> a -> u
  gmapM :: Monad m => (forall d. Data d => d -> m d) -> a -> m a
  -- | Changes the fields for which that succeeds, or only the first. One must.
  gmapMp, gmapMo :: MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a

  gfoldl _ start = start
  dataCast1 _ = Nothing
  dataCast2 _ = Nothing
  gmapT f x = runIdentity (gmapM (Identity . f) x)
  gmapQl step start ask x = foldl step start (gmapQ ask x)
  gmapQr step end ask x = foldr step end (gmapQ ask x)
  gmapQ ask x = reverse (getConst (gfoldl (\(Const earlier) field -> Const (ask field : earlier)) (\_ -> Const []) x))
  gmapQi position ask x = gmapQ ask x !! position
  gmapM f = gfoldl (\partial field -> partial `ap` f field) return
  gmapMp = changeSome True
  gmapMo = changeSome False
  {-# MINIMAL gunfold, toConstr, dataTypeOf #-}

-- | A partly rebuilt value, and whether a field of it has been changed.
newtype Changing m a = Changing (m (a, Bool))

-- | The flag says whether to go on after the first change.
changeSome :: forall m a. (MonadPlus m, Data a) => Bool -> (forall d. Data d => d -> m d) -> a -> m a
changeSome goOn change x = case gfoldl step (\bare -> Changing (return (bare, False))) x of
  Changing outcome -> outcome >>= \(result, changed) -> if changed then return result else mzero
  where
    step :: Data d => Changing m (d -> b) -> d -> Changing m b
    step (Changing before) field = Changing $ before >>= \(partial, changed) ->
      let kept = return (partial field, changed)
       in if changed && not goOn then kept else liftM (\new -> (partial new, True)) (change field) `mplus` kept

-- | A value of a constructor, whose fields are undefined.
fromConstr :: Data a => Constr -> a
fromConstr = fromConstrB (errorWithoutStackTrace "Data.Data.fromConstr")

-- | A value of a constructor, given a way to make a field of any type.
fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB field = runIdentity . fromConstrM (Identity field)

fromConstrM :: (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM field = gunfold (\partial -> partial `ap` field) return
