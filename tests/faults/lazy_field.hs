-- found-by: explain
-- says: field 2 of `Tally` is lazy
-- fix: digest :: Int ==> digest :: !Int
import Data.List (foldl')

data Tally = Tally {count :: !Int, digest :: Int} deriving (Show)

add :: Tally -> Int -> Tally
add tally x =
  Tally
    { count = count tally + 1
    , digest = mix (digest tally) x -- guilty
    }

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (foldl' add (Tally 0 0) [1 .. read limit])
