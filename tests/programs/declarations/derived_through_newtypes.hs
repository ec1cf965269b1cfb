{-# LANGUAGE GeneralizedNewtypeDeriving, MultiParamTypeClasses, FunctionalDependencies, FlexibleInstances, UndecidableInstances, DeriveAnyClass, DefaultSignatures, DerivingVia, RankNTypes, DatatypeContexts, TypeFamilies #-}
import Control.Exception
import Data.Ix
import Data.Typeable
newtype StateT s m a = StateT { run :: s -> m (a, s) }
instance Functor m => Functor (StateT s m) where fmap f (StateT g) = StateT (fmap (\(a,s) -> (f a,s)) . g)
instance Monad m => Applicative (StateT s m) where { pure a = StateT (\s -> return (a,s)); f <*> x = f >>= (<$> x) }
instance Monad m => Monad (StateT s m) where m >>= k = StateT (\s -> run m s >>= \(a,s) -> run (k a) s)
class Monad m => MonadState s m | m -> s where { get :: m s; put :: s -> m () }
instance Monad m => MonadState s (StateT s m) where { get = StateT (\s -> return (s,s)); put s = StateT (\_ -> return ((),s)) }
class Trans t where lift :: Monad m => m a -> t m a
instance Trans (StateT s) where lift m = StateT (\s -> fmap (\a -> (a,s)) m)
class Monad m => Mask m where msk :: ((forall a. m a -> m a) -> m b) -> m b
instance Monad m => Mask (StateT s m) where msk f = f id
newtype App m a = App (StateT Int m a) deriving newtype (Functor, Applicative, Monad, MonadState Int, Trans, Mask)
newtype W m a = W (m a) deriving newtype (Functor, Applicative, Monad, MonadState s, Mask)
data E = E deriving stock (Show, Typeable) deriving anyclass Exception
class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty = show
data B a = B a deriving stock Show deriving anyclass Pretty
newtype I = I Int deriving stock (Show, Eq, Ord, Ix, Bounded) deriving newtype (Enum, Num, Real, Integral)
data Eq a => S a = S [a] deriving Show
data C = R | G | Bl deriving (Show, Eq, Ord, Enum, Bounded, Ix)
main :: IO ()
main = do
  let App m = lift (print 1) >> put 3 >> msk (\r -> r get)
  run m 0 >>= print
  try (throwIO E) >>= \r -> print (r :: Either E ())
  putStrLn (pretty (B 1))
  print (range (I 1, 3), I 7 `div` 2, S "a")
  mapM_ (\x -> try (evaluate x) >>= \r -> putStrLn (either (\(ErrorCall e) -> e) show r)) [succ Bl, pred R, toEnum 7]
  try (evaluate (index (R,G) Bl)) >>= \r -> putStrLn (either (\(ErrorCall e) -> e) show r)
