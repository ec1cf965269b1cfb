{-# LANGUAGE FlexibleContexts, UndecidableInstances, StandaloneDeriving, FunctionalDependencies #-}
{-# LANGUAGE FlexibleInstances, RankNTypes, ScopedTypeVariables, NoMonomorphismRestriction #-}
{-# LANGUAGE ExistentialQuantification, TypeApplications #-}
module Main (main) where

import Data.Coerce
import Data.Typeable

-- The dictionary for `Show (Fix Maybe)` contains itself.
newtype Fix f = Fix (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)
deriving instance Eq (f (Fix f)) => Eq (Fix f)

data Nested a = Flat a | Nest (Nested (a, a))

nested :: Show a => Nested a -> String
nested (Flat a) = show a
nested (Nest inner) = nested inner

evens 0 x = [show x]
evens n x = odds (n - 1) x
odds n x = "odd" : evens (n - 1) x

unrestricted = 1 + 2

data Zero = Zero deriving Show
newtype Succ n = Succ n deriving Show
class Add a b c | a b -> c where add :: a -> b -> c
instance Add Zero b b where add _ b = b
instance Add a b c => Add (Succ a) b (Succ c) where add (Succ a) b = Succ (add a b)
class Mul a b c | a b -> c where mul :: a -> b -> c
instance Mul Zero b Zero where mul _ _ = Zero
instance (Mul a b c, Add b c d) => Mul (Succ a) b d where mul (Succ a) b = add b (mul a b)

newtype Printer = Printer { runPrinter :: forall a. Show a => a -> String }

late :: Int -> forall a. (Show a, Num a) => a -> String
late n x = show (x + fromIntegral n)

newtype Number = Number (forall a. Num a => a)

isOne :: Number -> Bool
isOne (Number (n :: Int)) = n == 1

data Expr = Lit Integer | Neg Expr deriving (Eq, Show)
instance Num Expr where
  fromInteger = Lit
  negate = Neg
  (+) = const
  (*) = const
  abs = id
  signum = id

sign :: (Eq a, Num a) => a -> String
sign (-1) = "minus one"
sign 0 = "zero"
sign _ = "other"

half :: (Eq a, Fractional a) => a -> Bool
half 0.5 = True
half _ = False

newtype Age = Age Int deriving Show
newtype Wrapped f a = Wrapped (f a)

via :: Coercible a b => (a -> a) -> b -> b
via f = coerce . f . coerce

(quotient, remainder) = 17 `divMod` (5 :: Int)
[only] = "x"

data Shown = forall a. (Typeable a, Show a) => Shown a

main :: IO ()
main = do
  let value = Fix (Just (Fix Nothing))
  print (value, value == value)
  putStrLn (nested (Nest (Nest (Flat (('a', 'b'), ('c', 'd'))))))
  print (evens (4 :: Int) True, odds (1 :: Integer) 'c')
  print (unrestricted :: Int, unrestricted :: Double)
  print (mul (Succ (Succ Zero)) (Succ (Succ Zero)))
  let printer = Printer (\x -> "<" ++ show x ++ ">")
      Printer { runPrinter = direct } = printer
      count [] = 0
      count (_ : rest) = 1 + count rest
      ping n = if n == 0 then "ping" else pong (n - 1)
      pong n = if n == 0 then "pong" else ping (n - 1)
  putStrLn (runPrinter printer 'a' ++ runPrinter printer () ++ direct True)
  print (count "abc" :: Int, count [()] :: Double, ping (3 :: Int), ping (2 :: Double))
  putStrLn (late 1 (2.5 :: Double))
  print (isOne (Number 1), -3 :: Expr, sign (Neg (Lit 1)), sign (0 :: Word), half (0.5 :: Rational))
  print (-0 :: Double, 18446744073709551617 :: Int, 2 ^ 70, 1e2)
  print (via @Int (+ 1) (Age 3), coerce (Wrapped [Age 1]) :: [Int])
  print (quotient, remainder, only)
  print [(typeOf x, show x) | Shown x <- [Shown 'a', Shown [Just True], Shown (1 :: Int, "s")]]
  print (do { Just x <- [Just 'a', Nothing]; (y, _) <- [(1 :: Int, ())]; return (x, y) })
