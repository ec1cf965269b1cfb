-- error: 7 family
{-# LANGUAGE TypeFamilies, FlexibleInstances #-}
module Main (main) where

type family F a
class C a
instance C (F a)

main :: IO ()
main = return ()
