-- error: 5 Functor
{-# LANGUAGE DeriveFunctor #-}
module Main (main) where

newtype Predicate a = Predicate (a -> Bool) deriving Functor

main :: IO ()
main = return ()
