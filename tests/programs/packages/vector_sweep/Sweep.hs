-- Seeded inputs, and one checksum for each named result over all of them.
module Sweep (Row, (=:), numbers, report) where

import Control.Exception
import Data.List (foldl', transpose)

type Row = (String, String)

infix 0 =:
(=:) :: Show a => String -> a -> Row
name =: result = (name, show result)
{-# NOINLINE (=:) #-}

numbers :: Int -> [Int]
numbers = map (`div` 65536) . drop 2 . iterate (\s -> (s * 1103515245 + 12345) `mod` 2147483648)

-- A result that throws counts as 1, and the line says how many did.
report :: String -> [[Row]] -> IO ()
report title = mapM_ line . transpose
  where
    line rows = do
      sums <- mapM (\(_, text) -> evaluate (checksum (map fromEnum text)) `catch` \(SomeException _) -> return 1) rows
      putStrLn (unwords [title, fst (head rows), show (checksum sums), show (length (filter (== 1) sums))])
    checksum = foldl' (\h n -> (h * 31 + n) `rem` 1000000007) 7
