{-# LANGUAGE DefaultSignatures, FlexibleInstances, ScopedTypeVariables #-}
-- Calls a function on seeded inputs, and prints a digest of all that can be seen of the results.
-- With the argument `all` it prints every result, to find which one differs.
module Sweep where

import Control.Exception
import Control.Monad
import Data.Bits
import Data.Complex
import Data.Fixed
import Data.Functor.Identity
import Data.Int
import Data.List (foldl', intercalate)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Ratio
import Data.Word
import GHC.Float (castWord32ToFloat, castWord64ToDouble)
import Numeric.Natural
import System.Environment

-- With `holes`, any part of an input may be undefined, which shows how lazy a function is.
data Seed = Seed {holes :: Bool, bits :: Word64}

-- One of many independent seeds.
(#) :: Seed -> Int -> Seed
Seed h x # n = Seed h (scramble 31 1 . scramble 27 0x94D049BB133111EB . scramble 30 0xBF58476D1CE4E5B9 $ start)
  where
    start = x + 0x9E3779B97F4A7C15 * fromIntegral (n + 1)
    scramble by factor z = (z `xor` shiftR z by) * factor
{-# NOINLINE (#) #-}

below :: Int -> Seed -> Int
below n s = fromIntegral (bits (s # 99) `rem` fromIntegral n)

among :: [a] -> Seed -> a
among xs s = xs !! below (length xs) s

class Input a where
  whole :: Seed -> a

input :: Input a => Seed -> a
input s = if holes s && below 9 (s # 50) == 0 then error "hole" else whole s

instance Input () where whole _ = ()
instance Input Bool where whole = among [False, True]
instance Input Ordering where whole = among [LT, EQ, GT]
instance Input Int where whole s = below 9 s - 2
instance Input Char where whole = among "aab Z\n\t1"
instance Input a => Input (Identity a) where whole = Identity . whole
instance Input a => Input (Maybe a) where whole s = if below 3 s == 0 then Nothing else Just (input (s # 0))
instance Input a => Input [a] where whole s = if below 4 s == 0 then [] else input (s # 0) : input (s # 1)
instance Input a => Input (NonEmpty a) where whole s = input (s # 0) :| input (s # 1)
instance (Input a, Input b) => Input (a, b) where whole s = (input (s # 0), input (s # 1))
instance (Input a, Input b, Input c) => Input (a, b, c) where whole s = (input (s # 0), input (s # 1), input (s # 2))
instance (Input a, Input b) => Input (Either a b) where
  whole s = if below 3 s == 0 then Left (input (s # 0)) else Right (input (s # 0))

-- A function that looks at all of its argument, or now and then at none of it.
instance (Show a, Input b) => Input (a -> b) where
  whole s x = if below 4 s == 0 then whole (s # 0) else whole (s # digest (show x))

-- Numbers of any size, often near a power of two.
wide :: Num a => Seed -> a
wide s = fromInteger (among [id, id, negate] (s # 0) magnitude)
  where
    magnitude = case below 3 s of
      0 -> toInteger (below 12 (s # 1))
      1 -> bit (among [7, 8, 15, 16, 31, 32, 62, 63, 64, 128] (s # 1)) + toInteger (below 3 (s # 2) - 1)
      _ -> shiftR (toInteger (bits (s # 1)) * toInteger (bits (s # 2))) (below 128 (s # 3))

newtype Wide = Wide Int
instance Input Wide where whole = Wide . wide
instance Input Integer where whole = wide
instance Input Natural where whole = fromInteger . abs . wide
instance Input Word where whole = wide
instance Input Int8 where whole = wide
instance Input Int32 where whole = wide
instance Input Int64 where whole = wide
instance Input Word8 where whole = wide
instance Input Word16 where whole = wide
instance Input Word64 where whole = wide
instance Input Rational where whole s = wide (s # 0) % (abs (wide (s # 1)) + 1)
instance Input Centi where whole s = MkFixed (toInteger (below 2000 s - 1000))
instance Input (Complex Double) where whole s = decimal (s # 0) :+ decimal (s # 1)
instance Input Double where whole = floating castWord64ToDouble
instance Input Float where whole = floating (castWord32ToFloat . fromIntegral)

floating :: RealFloat a => (Word64 -> a) -> Seed -> a
floating fromBits s = case below 8 s of
  0 -> among [0, -0, 1 / 0, -1 / 0, fromBits 1, 0.1, 1e7, 0.5, 2.5, 9.995] (s # 0)
  1 | not (isNaN (fromBits (bits s))) -> fromBits (bits s)
  _ -> decimal (s # 0)

decimal :: Fractional a => Seed -> a
decimal s = fromIntegral (below 20001 s - 10000) / among [1, 8, 10, 1000, 1000, 1e6] (s # 0)

class Result a where
  describe :: Seed -> a -> IO String
  default describe :: Show a => Seed -> a -> IO String
  describe _ x = let text = show x in text <$ evaluate (length text)

observe :: Result a => Seed -> a -> IO String
observe s x = guarded s (describe s x)
{-# NOINLINE observe #-}

-- Which of several holes a function falls into is not defined, so only total inputs show messages.
guarded :: Seed -> IO String -> IO String
guarded s action = action `catch` \(e :: SomeException) ->
  return (if holes s then "_" else "<" ++ takeWhile (/= '\n') (show e) ++ ">")
{-# NOINLINE guarded #-}

node :: String -> [IO String] -> IO String
node name parts = (\texts -> name ++ "(" ++ intercalate "," texts ++ ")") <$> sequence parts
{-# NOINLINE node #-}

instance Result ()
instance Result Bool
instance Result Ordering
instance Result Char
instance Result Int
instance Result Integer
instance Result Natural
instance Result Word
instance Result Int8
instance Result Int32
instance Result Int64
instance Result Word8
instance Result Word16
instance Result Word64
instance Result Float
instance Result Double
instance Result Rational
instance Result Centi
instance Result (Complex Double)
instance Result a => Result (Identity a) where describe s = observe s . runIdentity
instance Result a => Result (Maybe a) where describe s = maybe (return "Nothing") (\x -> node "Just" [observe s x])
instance Result a => Result (NonEmpty a) where describe s (x :| xs) = node ":|" [observe s x, observe s xs]
instance (Result a, Result b) => Result (a, b) where describe s (a, b) = node "" [observe s a, observe s b]
instance (Result a, Result b, Result c) => Result (a, b, c) where
  describe s (a, b, c) = node "" [observe s a, observe s b, observe s c]
instance (Result a, Result b) => Result (Either a b) where
  describe s = either (\a -> node "Left" [observe s a]) (\b -> node "Right" [observe s b])

instance Result a => Result [a] where
  describe s = go (25 :: Int)
    where
      go _ [] = return "[]"
      go 0 _ = return "..."
      go n (x : xs) = (\a b -> a ++ ':' : b) <$> observe s x <*> guarded s (go (n - 1) xs)

instance (Input a, Result b) => Result (a -> b) where
  describe s f = observe (s # 1) (f (input (s # 0)))

-- Anything, by its whole text.
newtype Shown = Shown String
instance Show Shown where show (Shown text) = text
instance Result Shown

shown :: Show a => a -> Shown
shown = Shown . show

digest :: String -> Int
digest = foldl' (\total c -> (total * 31 + fromEnum c) .&. 0xFFFFFFFF) 7

-- On total inputs, and for `lazily` on partial ones too.
sweep, lazily :: (Input a, Result b) => String -> (a -> b) -> IO ()
sweep name f = report [False] name (\s -> observe (s # 1) (f (input (s # 0))))
lazily name f = report [False, True] name (\s -> observe (s # 1) (f (input (s # 0))))

report :: [Bool] -> String -> (Seed -> IO String) -> IO ()
report modes name trial = do
  verbose <- elem "all" <$> getArgs
  results <- forM modes $ \mode -> mapM (trial . (Seed mode (fromIntegral (digest name)) #)) [1 .. 150]
  if verbose
    then mapM_ (putStrLn . ((name ++ " => ") ++)) (concat results)
    else putStrLn (unwords (name : map (show . digest . unlines) results))
{-# NOINLINE report #-}
