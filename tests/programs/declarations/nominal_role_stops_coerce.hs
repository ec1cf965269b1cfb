-- error: 10
{-# LANGUAGE RoleAnnotations #-}
module Main (main) where

import Data.Coerce
newtype Age = Age Int
type role Set nominal
data Set a = Set [a]
convert :: Set Int -> Set Age
convert = coerce

main :: IO ()
main = return ()
