-- error: 5 existential
{-# LANGUAGE ExistentialQuantification #-}
module Main (main) where

newtype N = forall a. N a

main :: IO ()
main = return ()
