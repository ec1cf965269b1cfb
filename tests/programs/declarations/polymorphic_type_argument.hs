-- error: 5 polymorphic
{-# LANGUAGE RankNTypes #-}
module Main (main) where

functions :: Maybe (forall a. a -> a)
functions = Nothing

main :: IO ()
main = return ()
