-- args: 1000000
-- max-alloc: 80000
-- Arrays indexed by pairs, with neighbours from a list.
import Control.Monad
import Data.Array.ST
import Data.Array.Unboxed
import Data.Ix
import System.Environment (getArgs)

type Point = (Int, Int)

neighbours :: Point -> [Point]
neighbours (x, y) = [(x + dx, y + dy) | dx <- [-1 .. 1], dy <- [-1 .. 1], (dx, dy) /= (0, 0)]

sides :: Point -> [Point]
sides (x, y) = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let box = ((0, 0), (39, 39))
      grid = runSTUArray $ do
        cells <- newArray box (1 :: Int)
        replicateM_ (n `div` 10000) $ forM_ (range box) $ \p -> do
          total <- foldM (\t q -> (+ t) <$> readArray cells q) 0 (filter (inRange box) (sides p))
          writeArray cells p (total `mod` 1009)
        return cells
  print (sum (elems grid))
  print (sum [length [q | q <- neighbours p, inRange box q, grid ! q > k] | k <- [1 .. n `div` 10000], p <- indices grid])
  print (sum [v * x | k <- [1 .. n `div` 10000], ((x, _), v) <- assocs grid, v > k])
