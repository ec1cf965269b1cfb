-- found-by: explain
-- says: modify'
-- fix: modify ( ==> modify' (
import Control.Monad.State.Strict

absorb :: Int -> State Int ()
absorb limit = forM_ [1 .. limit] $ \i ->
  modify (`mix` i) -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = do
  limit <- readLn
  case runState (absorb limit) 0 of
    ((), digest) -> putStrLn "done" >> when (limit > 0) (print digest)
