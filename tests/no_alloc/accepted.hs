-- Functions that keep their promise, each of which runs as often as the argument says.
import Control.Monad (forM_, when)
import Data.Array.Base (unsafeRead, unsafeWrite)
import Data.Array.IO (IOUArray, newArray, readArray)
import Data.List (foldl')
import System.Environment (getArgs)

-- A fused pipeline, inlined at its one call.
{-# NOALLOC squares #-}
squares :: Int -> Int
squares n = sum [x * x `mod` 7 | x <- [1 .. n], odd x]

-- Overloaded: each copy is checked.
{-# NOALLOC triangle #-}
{-# NOINLINE triangle #-}
triangle :: Num a => Int -> a
triangle n = foldl' (\total i -> total + fromIntegral i) 0 [1 .. n]

-- Not a tail call, and with a result in two parts.
{-# NOALLOC fibonacci #-}
fibonacci :: Int -> (Int, Int)
fibonacci 0 = (0, 1)
fibonacci n = case fibonacci (n - 1) of (!a, !b) -> let !c = (a + b) `rem` 1000 in (b, c)

-- The path that throws builds a message.
{-# NOALLOC halve #-}
{-# NOINLINE halve #-}
halve :: Int -> Int
halve n
  | n < 0 = error ("negative: " ++ show n)
  | otherwise = n `div` 2

data Tree = Leaf | Node Tree Int Tree

-- Walks what somebody else has built.
{-# NOALLOC member #-}
member :: Int -> Tree -> Bool
member _ Leaf = False
member x (Node left y right)
  | x < y = member x left
  | otherwise = x == y || member x right

{-# NOINLINE tree #-}
tree :: Tree
tree = Node (Node Leaf 1 Leaf) 5 (Node Leaf 9 Leaf)

-- Takes a function, and does I/O.
{-# NOALLOC repeatedly #-}
repeatedly :: Int -> (Int -> IO ()) -> IO ()
repeatedly n body = forM_ [1 .. n] body

class Measured a where
  measure :: a -> Int

instance Measured Tree where
  {-# NOALLOC measure #-}
  measure Leaf = 0
  measure (Node left _ right) = measure left + 1 + measure right

steps :: Int -> Int
steps limit = go 0 0
  where
    {-# NOALLOC go #-}
    go :: Int -> Int -> Int
    go !total i = if i >= limit then total else go (total + halve i) (i + 1)

-- The thunk for a call of it is the caller's.
{-# NOALLOC clamp #-}
clamp :: Int -> Int
clamp n = if n > 99 then halve n else n

{-# NOINLINE keep #-}
keep :: Maybe Int -> [Maybe Int]
keep x = [x, x]

main :: IO ()
main = do
  [argument] <- getArgs
  let !n = foldl' (\total digit -> 10 * total + fromEnum digit - fromEnum '0') 0 argument
  cell <- newArray (0, 0) 0 :: IO (IOUArray Int Int)
  repeatedly n $ \i ->
    when (member i tree) $ unsafeRead cell 0 >>= \old -> unsafeWrite cell 0 (old + measure tree)
  found <- readArray cell 0
  let pair = case fibonacci n of (a, b) -> a + b
  print (squares n + triangle n + pair + steps n + found > 0, triangle n > (0 :: Double))
  print (length (keep (Just (clamp n))))
