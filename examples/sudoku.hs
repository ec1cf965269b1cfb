{-# LANGUAGE BangPatterns #-}

-- | Solves sudokus: one a line, as 81 characters with a dot for each empty cell.
--
-- The search always fills the cell that has the fewest candidates. It is ordinary code over checked
-- arrays, and the compiler confirms that it allocates nothing.
module Main (main) where

import Control.Monad (zipWithM)
import Control.Monad.ST (ST, runST)
import Data.Array.ST (STUArray, getElems, newArray, readArray, writeArray)
import Data.Bits (bit, clearBit, complement, countTrailingZeros, popCount, testBit, xor, (.&.), (.|.))
import Data.Char (digitToInt, intToDigit)

data Board s = Board
  { cells :: !(STUArray s Int Int)
  -- ^ A digit for each cell, or 0.
  , taken :: !(STUArray s Int Int)
  -- ^ For each row, then each column, then each box: a bit for each digit that it has.
  }

rowOf, columnOf, boxOf :: Int -> Int
rowOf cell = cell `quot` 9
columnOf cell = 9 + cell `rem` 9
boxOf cell = 18 + 3 * (cell `quot` 27) + cell `rem` 9 `quot` 3

-- | The digits that a cell may still take, as bits.
candidates :: Board s -> Int -> ST s Int
candidates board cell = do
  inRow <- readArray (taken board) (rowOf cell)
  inColumn <- readArray (taken board) (columnOf cell)
  inBox <- readArray (taken board) (boxOf cell)
  return $! 0x3fe .&. complement (inRow .|. inColumn .|. inBox)

-- | Puts a digit in an empty cell, or takes it out again.
toggle :: Board s -> Int -> Int -> ST s ()
toggle board cell digit = do
  flipBits (cells board) cell digit
  flipBits (taken board) (rowOf cell) (bit digit)
  flipBits (taken board) (columnOf cell) (bit digit)
  flipBits (taken board) (boxOf cell) (bit digit)

flipBits :: STUArray s Int Int -> Int -> Int -> ST s ()
flipBits array index bits = readArray array index >>= writeArray array index . xor bits

-- | The empty cell with the fewest candidates, or -1 if the board is full.
tightest :: Board s -> ST s Int
tightest board = go 0 (-1) 10
  where
    go !cell !best !fewest
      | cell == 81 || fewest <= 1 = return best
      | otherwise = do
          digit <- readArray (cells board) cell
          choices <- if digit == 0 then popCount <$> candidates board cell else return 10
          if choices < fewest then go (cell + 1) cell choices else go (cell + 1) best fewest

-- | Fills the board, or leaves it as it was.
search :: Board s -> ST s Bool
search board = do
  cell <- tightest board
  if cell < 0 then return True else candidates board cell >>= attempt cell
  where
    attempt !_ 0 = return False
    attempt cell choices = do
      let !digit = countTrailingZeros choices
      toggle board cell digit
      solved <- search board
      if solved then return True else toggle board cell digit >> attempt cell (clearBit choices digit)
{-# NOALLOC search #-}

-- | Enters a clue, and says whether it agrees with the earlier ones.
enter :: Board s -> Int -> Char -> ST s Bool
enter _ _ '.' = return True
enter board cell clue = do
  allowed <- candidates board cell
  toggle board cell (digitToInt clue)
  return (testBit allowed (digitToInt clue))

solve :: String -> String
solve puzzle
  | length puzzle /= 81 || any (`notElem` ".123456789") puzzle = "not a puzzle"
  | otherwise = runST $ do
      board <- Board <$> newArray (0, 80) 0 <*> newArray (0, 26) 0
      consistent <- and <$> zipWithM (enter board) [0 ..] puzzle
      solved <- if consistent then search board else return False
      if solved then map intToDigit <$> getElems (cells board) else return "no solution"

main :: IO ()
main = interact (unlines . map solve . lines)
