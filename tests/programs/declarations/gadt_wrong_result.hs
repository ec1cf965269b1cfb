-- error: 6 return
{-# LANGUAGE GADTs #-}
module Main (main) where

data T a where
  C :: a -> Maybe a

main :: IO ()
main = return ()
