-- error: 7
{-# LANGUAGE InstanceSigs #-}
module Main (main) where

data Box a = Box a
instance Functor Box where
  fmap :: (Int -> b) -> Box Int -> Box b
  fmap f (Box a) = Box (f a)

main :: IO ()
main = return ()
