-- args: 1000000
-- max-alloc: 80000
-- Effects as records of operations, as a Church-encoded free monad, and through Codensity.
{-# LANGUAGE RankNTypes, DeriveFunctor #-}
import Control.Monad
import Control.Monad.State.Strict
import System.Environment (getArgs)

data Counter m = Counter {add :: Int -> m (), current :: m Int}

work :: Monad m => Counter m -> Int -> m Int
work counter n = forM_ [1 .. n] (\i -> current counter >>= \c -> add counter (if even c then i else 1)) >> current counter

newtype Free f a = Free {runFree :: forall r. (a -> r) -> (f r -> r) -> r}
instance Functor (Free f) where fmap = liftM
instance Applicative (Free f) where { pure a = Free (\k _ -> k a); (<*>) = ap }
instance Monad (Free f) where m >>= f = Free (\k h -> runFree m (\a -> runFree (f a) k h) h)

data Operation r = Add Int r | Current (Int -> r) deriving Functor

send :: Functor f => f a -> Free f a
send operation = Free (\k h -> h (fmap k operation))

interpret :: Free Operation a -> Int -> a
interpret m = runFree m const (\operation !s -> case operation of { Add k next -> next (s + k); Current next -> next s s })

newtype Codensity m a = Codensity {runCodensity :: forall r. (a -> m r) -> m r}
instance Functor (Codensity m) where fmap = liftM
instance Applicative (Codensity m) where { pure a = Codensity ($ a); (<*>) = ap }
instance Monad (Codensity m) where m >>= f = Codensity (\k -> runCodensity m (\a -> runCodensity (f a) k))

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (evalState (work (Counter (\k -> modify' (+ k)) get) n) 0)
  print (interpret (work (Counter (\k -> send (Add k ())) (send (Current id))) n) 0)
  print (runCodensity (work (Counter (\k -> Codensity (\next !s -> next () (s + k))) (Codensity (\next s -> next s s))) n) const 0)
