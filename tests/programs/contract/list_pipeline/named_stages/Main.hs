-- args: 200000 11
-- Every stage is a named function in another module, generic in the kind of number.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

import Stages

-- Both results range over i in 1..n with a bit of 5 set, and j in i..i + i mod 8.
total :: Int -> Int -> Int
total !n !salt = sum (scramble salt (widen (candidates n)))

oddDigest :: Int -> Int -> Int
oddDigest !n !salt = digest (filter odd (scramble salt (widen (candidates n))))

main :: IO ()
main = do
  [n, salt] <- map read <$> getArgs
  print (total n salt)
  print (oddDigest (n + 1) (salt + 1))
