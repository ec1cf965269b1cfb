-- error: 6 nominal
{-# LANGUAGE RoleAnnotations, TypeFamilies #-}
module Main (main) where

type family F a
type role T representational
data T a = T (F a)

main :: IO ()
main = return ()
