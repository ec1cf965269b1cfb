{-# LANGUAGE PatternSynonyms, ViewPatterns, GADTs, RecordWildCards, TupleSections, RankNTypes #-}
{-# LANGUAGE ScopedTypeVariables, MagicHash, UnboxedTuples, BangPatterns, NPlusKPatterns #-}
module Main (main) where

import Control.Exception
import Data.Typeable
import GHC.Exts

data Some where
  Some :: (Show a, Typeable a) => a -> Some

pattern Shown :: () => (Show a, Typeable a) => a -> Some
pattern Shown x = Some x

pattern Inferred x <- Some x

pattern Cast :: forall a. (Typeable a, Show a) => a -> Some
pattern Cast x <- ((\(Some y) -> cast y) -> Just (x :: a)) where
  Cast x = Some x

data Ty a where
  TInt :: Ty Int
  TBool :: Ty Bool

pattern IsInt :: () => (a ~ Int) => Ty a
pattern IsInt = TInt

pattern Point :: Int -> Int -> (Int, Int)
pattern Point {px, py} = (px, py)

pattern Zero = 0

bump :: Ty a -> a -> a
bump IsInt n = n + 1
bump _ x = x

data Shape a b = Circle { name :: a, radius :: Int } | Box { name :: a, extra :: b } deriving Show

factorial :: Int -> Int
factorial 0 = 1
factorial (n + 1) = (n + 1) * factorial n

split :: Int -> (# Int#, Int #)
split (I# n) = let twice = n *# 2# in (# twice, I# n #)

main :: IO ()
main = do
  print [show x | Shown x <- [Shown 'a', Some True]]
  print [show x | Inferred x <- [Some ()]]
  print [n + (1 :: Int) | Cast n <- [Cast 'a', Cast (2 :: Int)]]
  print (bump TInt 1, bump TBool True)
  let point = Point { px = 1, py = 2 }
  print (point { py = 5 }, px point, case 0.0 of { Zero -> True; _ -> False })
  print (map (\shape -> shape { name = 'n' }) [Circle "c" 1, Box "b" True])
  print ((Box 'b' True) { extra = "changed" })
  outcome <- try (evaluate (radius (Circle { name = () })))
  putStrLn (either (\(RecConError _) -> "missing") show outcome)
  print (factorial 5, map (,'x',) [True] <*> [()])
  let !(# twice, same #) = split 4
  print (I# twice, same)
