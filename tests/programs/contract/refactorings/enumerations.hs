-- args: 1000000
-- max-alloc: 80000
-- A state machine on enumerations and small sums, with derived instances.
import Data.List (foldl')
import System.Environment (getArgs)

data Direction = North | East | South | West deriving (Eq, Ord, Enum, Bounded, Show)
data Command = Turn Bool | Move Int | Jump Double Double | Wait deriving Eq
data Robot = Robot {facing :: !Direction, position :: !(Int, Int), fuel :: !Double} deriving Show

cyclic :: (Eq a, Enum a, Bounded a) => Bool -> a -> a
cyclic True x = if x == maxBound then minBound else succ x
cyclic False x = if x == minBound then maxBound else pred x

decode :: Int -> Either String Command
decode n = case n * n `mod` 11 of
  0 -> Right Wait
  1 -> Right (Turn (even n))
  3 -> Right (Jump (fromIntegral n / 1.0e6) 0.5)
  4 -> Left "unknown"
  k -> Right (Move k)
{-# NOINLINE decode #-}

obey :: Robot -> Command -> Robot
obey robot@(Robot d (!x, !y) f) command = case command of
  Wait -> robot
  Turn side -> robot {facing = cyclic side d}
  Jump a b -> robot {fuel = f + a * b}
  Move k | d <= East -> robot {position = (x + k, y)}
         | otherwise -> robot {position = (x, y - k)}

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (foldl' (\robot -> either (const robot) (obey robot) . decode) (Robot North (0, 0) 0) [1 .. n])
  print (length [() | i <- [1 .. n `div` 4], d <- [minBound .. maxBound :: Direction], fromEnum d == i `mod` 5])
  print (length (filter (== Right (Move 5)) (map decode [2 .. n])))
