-- args: 1000000
-- max-alloc: 80000
-- Loops that leave early, through MaybeT, ExceptT and ContT.
import Control.Monad
import Control.Monad.ST
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont
import Control.Monad.Trans.Except
import Control.Monad.Trans.Maybe
import Data.Array.ST
import System.Environment (getArgs)

bump :: STUArray s Int Int -> Int -> ST s Int
bump counts i = do
  old <- readArray counts (i * i `mod` 97)
  writeArray counts (i * i `mod` 97) (old + 1)
  return old

withCounts :: (forall s. STUArray s Int Int -> ST s a) -> a
withCounts use = runST (newArray (0, 96) 0 >>= use)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let limit = n `div` 50
  print (withCounts (\counts -> runMaybeT (forM_ [1 .. n] (\i -> lift (bump counts i) >>= guard . (< limit)))))
  print (withCounts (\counts -> runExceptT (forM_ [2 .. n] (\i -> do { old <- lift (bump counts i); when (old >= limit) (throwE i) }))))
  print (withCounts (\counts -> evalContT (callCC (\exit -> do
    forM_ [3 .. n] (\i -> do { old <- lift (bump counts i); when (old >= limit) (exit i) })
    return 0))))
