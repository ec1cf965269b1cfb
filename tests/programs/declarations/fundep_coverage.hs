-- error: 6 dependency
{-# LANGUAGE FunctionalDependencies, FlexibleInstances #-}
module Main (main) where

class C a b | a -> b
instance C Int [b]

main :: IO ()
main = return ()
