-- error: 7
{-# LANGUAGE GeneralizedNewtypeDeriving #-}
module Main (main) where

class Flatten m where flatten :: m (m a) -> m a
newtype Wrapped m a = Wrapped (m a)
  deriving Flatten

main :: IO ()
main = return ()
