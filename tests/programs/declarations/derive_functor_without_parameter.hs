-- error: 5 Functor
{-# LANGUAGE DeriveFunctor #-}
module Main (main) where

data T = T deriving Functor

main :: IO ()
main = return ()
