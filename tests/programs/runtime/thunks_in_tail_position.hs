-- args: 5000000 +RTS -K16m -M32m -RTS
-- Each thunk ends by evaluating the next. Their frames must not pile up, and those that are shared
-- must still get their value, or their exception.
import Control.Exception
import Data.IORef
import System.Environment

fold :: IORef (Int -> Bool -> Bool) -> Bool -> Int -> Int -> IO [Bool]
fold cell end low high = do
  step <- readIORef cell
  let from n rest | n > high = rest
                  | otherwise = step n (from (n + 1) rest)
      middle = from (high `div` 2) end
      upTo n | n == high `div` 2 = middle
             | otherwise = step n (upTo (n + 1))
  return [upTo low, middle]
{-# NOINLINE fold #-}

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  cell <- newIORef (\x rest -> x < 0 || rest)
  fold cell True 1 n >>= print
  failing <- fold cell (throw Overflow) 1 n
  mapM_ (\x -> try (evaluate x) >>= \r -> print (r :: Either ArithException Bool)) failing
