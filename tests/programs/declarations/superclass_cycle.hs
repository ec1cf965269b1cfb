-- error: 4 superclass
module Main (main) where

class B a => A a
class A a => B a

main :: IO ()
main = return ()
