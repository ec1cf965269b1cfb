-- args: 300000 640 480
-- The lenses are used through MonadState operators in a State monad.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE RankNTypes #-}
module Main (main) where

import Control.Monad (replicateM_, when)
import Control.Monad.State.Strict (State, execState)
import System.Environment (getArgs)

import Optics

data Vec = Vec { vecX :: !Int, vecY :: !Int }

data Ball = Ball { ballPlace :: !Vec, ballSpeed :: !Vec }

data Game = Game { gameBall :: !Ball, gameHits :: !Int }

xAxis, yAxis :: Lens Vec Int
xAxis = lens vecX (\v a -> v { vecX = a })
yAxis = lens vecY (\v a -> v { vecY = a })

place, speed :: Lens Ball Vec
place = lens ballPlace (\b a -> b { ballPlace = a })
speed = lens ballSpeed (\b a -> b { ballSpeed = a })

ball :: Lens Game Ball
ball = lens gameBall (\g a -> g { gameBall = a })

hits :: Lens Game Int
hits = lens gameHits (\g a -> g { gameHits = a })

move :: Lens Vec Int -> Int -> State Game ()
move axis limit = do
  v <- use (ball . speed . axis)
  ball . place . axis += v
  p <- use (ball . place . axis)
  when (p < 0 || p > limit) $ do
    ball . speed . axis %= negate
    hits += 1

-- A ball moves in a box; on leaving it along an axis it turns round, and the bounce is counted.
play :: Int -> Int -> Int -> (Int, Int, Int)
play !ticks !width !height = case final of
  Game (Ball (Vec x y) _) n -> (x, y, n)
  where
    start = Game (Ball (Vec 1 2) (Vec 7 3)) 0
    final = execState (replicateM_ ticks (move xAxis width >> move yAxis height)) start

main :: IO ()
main = do
  [ticks, width, height] <- map read <$> getArgs
  print (play ticks width height)
