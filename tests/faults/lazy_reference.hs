-- found-by: explain
-- says: modifyIORef'
-- fix: modifyIORef digest ==> modifyIORef' digest
import Control.Monad (forM_)
import Data.IORef

main :: IO ()
main = do
  limit <- readLn
  digest <- newIORef 0
  forM_ [1 .. limit] $ \i ->
    modifyIORef digest (`mix` i) -- guilty
  readIORef digest >>= print

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003
