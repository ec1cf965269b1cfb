-- found-by: explain
-- says: unboxed array
-- fix: :: IO (IOArray Int ==> :: IO (IOUArray Int
import Control.Monad (forM_)
import Data.Array.IO

main :: IO ()
main = do
  limit <- readLn
  bins <- newArray (0, 9) 0 :: IO (IOArray Int Double)
  forM_ [1 .. limit] $ \i -> do
    old <- readArray bins (i `mod` 10)
    writeArray bins (i `mod` 10) $! old + sqrt (fromIntegral i) -- guilty
  getElems bins >>= print
