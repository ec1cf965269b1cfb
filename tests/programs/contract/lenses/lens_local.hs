-- args: 300000 640 480
-- The records are read and changed through van Laarhoven lenses.
{-# LANGUAGE BangPatterns #-}
{-# LANGUAGE RankNTypes #-}
module Main (main) where

import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import System.Environment (getArgs)

type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s

lens :: (s -> a) -> (s -> a -> s) -> Lens s a
lens getter setter f s = setter s <$> f (getter s)

view :: ((a -> Const a a) -> s -> Const a s) -> s -> a
view l = getConst . l Const

over :: ((a -> Identity a) -> s -> Identity s) -> (a -> a) -> s -> s
over l f = runIdentity . l (Identity . f)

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

move :: Lens Vec Int -> Int -> Game -> Game
move axis limit game
  | p < 0 || p > limit = over hits (+ 1) (over (ball . speed . axis) negate moved)
  | otherwise = moved
  where
    moved = over (ball . place . axis) (+ view (ball . speed . axis) game) game
    p = view (ball . place . axis) moved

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
      | otherwise = go (t - 1) (move yAxis height $! move xAxis width game)

main :: IO ()
main = do
  [ticks, width, height] <- map read <$> getArgs
  print (play ticks width height)
