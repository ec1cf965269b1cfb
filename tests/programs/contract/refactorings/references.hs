-- args: 1000000
-- max-alloc: 80000
-- Local mutable variables that never escape their loop.
import Control.Monad
import Control.Monad.ST
import Data.IORef
import Data.STRef
import System.Environment (getArgs)

while :: Monad m => m Bool -> m () -> m ()
while test body = test >>= \yes -> when yes (body >> while test body)

sumST :: Int -> Int
sumST n = runST $ do
  total <- newSTRef 0
  i <- newSTRef 0
  while ((< n) <$> readSTRef i) $ do
    x <- readSTRef i
    modifySTRef' total (+ x)
    writeSTRef i $! x + 1
  readSTRef total

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (sumST n)
  total <- newIORef (0 :: Int)
  forM_ [1 .. n] (\i -> modifyIORef' total (+ i))
  readIORef total >>= print
  replicateM_ n (modifyIORef' total (subtract 3))
  readIORef total >>= print
