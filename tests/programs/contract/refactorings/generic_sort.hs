-- args: 1000000
-- max-alloc: 80000
-- Sorting in place, for any mutable array and any order.
import Control.Monad
import Control.Monad.ST
import Data.Array.IO
import Data.Array.ST
import Data.Function (on)
import Data.Ord
import System.Environment (getArgs)

swap :: (MArray a e m, Ix i) => a i e -> i -> i -> m ()
swap array i j = do { x <- readArray array i; readArray array j >>= writeArray array i; writeArray array j x }

sortBy :: (MArray a e m) => (e -> e -> Ordering) -> a Int e -> m ()
sortBy order array = getBounds array >>= uncurry go
  where
    go low high = when (low < high) $ do
      swap array ((low + high) `div` 2) high
      pivot <- readArray array high
      middle <- foldM (\next i -> readArray array i >>= \x ->
        if order x pivot == LT then next + 1 <$ swap array next i else return next) low [low .. high - 1]
      swap array middle high
      go low (middle - 1)
      go (middle + 1) high

search :: (MArray a e m, Ord e) => a Int e -> e -> m (Either Int Int)
search array wanted = getBounds array >>= uncurry go
  where
    go low high
      | low > high = return (Left low)
      | otherwise = readArray array middle >>= \x -> case compare wanted x of
          LT -> go low (middle - 1)
          EQ -> return (Right middle)
          GT -> go (middle + 1) high
      where middle = (low + high) `div` 2

exercise :: (MArray a Double m) => Int -> a Int Double -> m Int
exercise rounds array = fmap sum . forM [1, 2] $ \half -> foldM (\ !total r -> do
  forM_ [0 .. 999] (\i -> writeArray array i (fromIntegral ((i * 7919 + r) `mod` 1009)))
  sortBy (comparing Down) array
  sortBy (compare `on` (\x -> (x > fromIntegral r * 1000, x))) array
  either (total -) (total +) <$> search array (fromIntegral (r * half))) 0 [1 .. rounds]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  (newArray (0, 999) 0 :: IO (IOUArray Int Double)) >>= exercise (n `div` 20000) >>= print
  print (runST ((newArray (0, 999) 0 :: ST s (STUArray s Int Double)) >>= exercise (n `div` 20000)))
