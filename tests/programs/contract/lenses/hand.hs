-- args: 300000 640 480
-- Baseline: position, velocity and the count of bounces are five loop arguments.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

-- A ball moves in a box; on leaving it along an axis it turns round, and the bounce is counted.
play :: Int -> Int -> Int -> (Int, Int, Int)
play !ticks !width !height = horizontal ticks 1 2 7 3 0
  where
    horizontal, vertical :: Int -> Int -> Int -> Int -> Int -> Int -> (Int, Int, Int)
    horizontal !t !x !y !dx !dy !hits
      | t <= 0 = (x, y, hits)
      | x + dx < 0 || x + dx > width = vertical t (x + dx) y (negate dx) dy (hits + 1)
      | otherwise = vertical t (x + dx) y dx dy hits
    vertical !t !x !y !dx !dy !hits
      | y + dy < 0 || y + dy > height = horizontal (t - 1) x (y + dy) dx (negate dy) (hits + 1)
      | otherwise = horizontal (t - 1) x (y + dy) dx dy hits

main :: IO ()
main = do
  [ticks, width, height] <- map read <$> getArgs
  print (play ticks width height)
