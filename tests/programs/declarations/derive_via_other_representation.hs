-- error: 6
{-# LANGUAGE DerivingVia #-}
module Main (main) where

newtype N = N Int
  deriving Show via Bool

main :: IO ()
main = return ()
