-- args: 300000 640 480
-- The state is nested strict records, changed with record update syntax.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

data Vec = Vec { vecX :: !Int, vecY :: !Int }

data Ball = Ball { ballPlace :: !Vec, ballSpeed :: !Vec }

data Game = Game { gameBall :: !Ball, gameHits :: !Int }

moveX, moveY :: Int -> Game -> Game
moveX limit game@(Game b n)
  | p < 0 || p > limit = Game moved { ballSpeed = (ballSpeed b) { vecX = negate v } } (n + 1)
  | otherwise = game { gameBall = moved }
  where
    v = vecX (ballSpeed b)
    p = vecX (ballPlace b) + v
    moved = b { ballPlace = (ballPlace b) { vecX = p } }
moveY limit game@(Game b n)
  | p < 0 || p > limit = Game moved { ballSpeed = (ballSpeed b) { vecY = negate v } } (n + 1)
  | otherwise = game { gameBall = moved }
  where
    v = vecY (ballSpeed b)
    p = vecY (ballPlace b) + v
    moved = b { ballPlace = (ballPlace b) { vecY = p } }

-- A ball moves in a box; on leaving it along an axis it turns round, and the bounce is counted.
play :: Int -> Int -> Int -> (Int, Int, Int)
play !ticks !width !height = case final of
  Game (Ball (Vec x y) _) n -> (x, y, n)
  where
    start = Game (Ball (Vec 1 2) (Vec 7 3)) 0
    final = go ticks start
    go :: Int -> Game -> Game
    go !t !game
      | t <= 0 = game
      | otherwise = go (t - 1) (moveY height $! moveX width game)

main :: IO ()
main = do
  [ticks, width, height] <- map read <$> getArgs
  print (play ticks width height)
