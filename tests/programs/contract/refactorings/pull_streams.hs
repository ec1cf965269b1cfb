-- args: 1000000
-- max-alloc: 80000
-- Monadic streams with a source, filters and a sink, over IO and State.
{-# LANGUAGE ExistentialQuantification #-}
import Control.Monad.State.Strict
import System.Environment (getArgs)

data Step s a = Yield a s | Skip s | Stop
data Stream m a = forall s. Stream (s -> m (Step s a)) s

from :: Monad m => Int -> Stream m Int
from = Stream (\i -> return (Yield i (i + 1)))

mapS :: Monad m => (a -> m b) -> Stream m a -> Stream m b
mapS f (Stream next s0) = Stream (\s -> next s >>= \r -> case r of
  Yield a t -> (`Yield` t) <$> f a
  Skip t -> return (Skip t)
  Stop -> return Stop) s0

filterS :: Monad m => (a -> Bool) -> Stream m a -> Stream m a
filterS p (Stream next s0) = Stream (fmap keep . next) s0
  where
    keep (Yield a t) | not (p a) = Skip t
    keep r = r

takeS :: Monad m => Int -> Stream m a -> Stream m a
takeS n (Stream next s0) = Stream step (s0, n)
  where
    step (s, k)
      | k <= 0 = return Stop
      | otherwise = next s >>= \r -> return $ case r of
          Yield a t -> Yield a (t, k - 1)
          Skip t -> Skip (t, k)
          Stop -> Stop

zipS :: Monad m => Stream m a -> Stream m b -> Stream m (a, b)
zipS (Stream left l0) (Stream right r0) = Stream step (l0, r0, Nothing)
  where
    step (l, r, Nothing) = left l >>= \x -> return $ case x of
      Yield a l' -> Skip (l', r, Just a)
      Skip l' -> Skip (l', r, Nothing)
      Stop -> Stop
    step (l, r, Just a) = right r >>= \y -> return $ case y of
      Yield b r' -> Yield (a, b) (l, r', Nothing)
      Skip r' -> Skip (l, r', Just a)
      Stop -> Stop

chunkSums :: (Monad m, Num a) => Int -> Stream m a -> Stream m a
chunkSums size (Stream next s0) = Stream step (s0, 0, 0)
  where
    step (s, !k, !t)
      | k == size = return (Yield t (s, 0, 0))
      | otherwise = next s >>= \r -> return $ case r of
          Yield a u -> Skip (u, k + 1, t + a)
          Skip u -> Skip (u, k, t)
          Stop -> Stop

foldS :: Monad m => (b -> a -> b) -> b -> Stream m a -> m b
foldS f z (Stream next s0) = go z s0
  where
    go !b s = next s >>= \r -> case r of
      Yield a t -> go (f b a) t
      Skip t -> go b t
      Stop -> return b

pipeline :: Monad m => (Int -> m Int) -> Int -> m Double
pipeline effect n = foldS (+) 0 . chunkSums 4 . mapS (\(a, b) -> return (fromIntegral a / fromIntegral b)) . takeS n $
  zipS (filterS even (mapS effect (from 1))) (filterS odd (from 1))

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  pipeline return n >>= print . round
  print (round (evalState (pipeline (\x -> state (\ !s -> (x + s, (s + x) `mod` 5))) n) 0))
