-- error: 7 Elem
{-# LANGUAGE TypeFamilies #-}
module Main (main) where

class C a where type Elem a
instance C [a] where
  type Elem (Maybe a) = a

main :: IO ()
main = return ()
