-- args: 1000000
-- max-alloc: 1000000
-- Search in a monad of success and failure continuations.
{-# LANGUAGE RankNTypes #-}
import Control.Applicative
import Control.Monad
import Data.Bits
import System.Environment (getArgs)

newtype Logic a = Logic {search :: forall r. (a -> r -> r) -> r -> r}

instance Functor Logic where fmap = liftM
instance Applicative Logic where { pure a = Logic ($ a); (<*>) = ap }
instance Monad Logic where m >>= f = Logic (\yes -> search m (\a -> search (f a) yes))
instance Alternative Logic where { empty = Logic (const id); a <|> b = Logic (\yes -> search a yes . search b yes) }
instance MonadPlus Logic

between :: MonadPlus m => Int -> Int -> m Int
between low high = if low > high then mzero else return low `mplus` between (low + 1) high

triangles :: MonadPlus m => Int -> m (Int, Int, Int)
triangles n = do
  c <- between 1 n
  b <- between 1 c
  a <- between 1 b
  guard (a * a + b * b == c * c)
  return (a, b, c)

count :: Logic a -> Int
count m = search m (\_ next !n -> next (n + 1)) id 0

queens :: Int -> Int
queens size = place 0 0 0 0
  where
    place :: Int -> Int -> Int -> Int -> Int
    place row columns left right
      | row == size = 1
      | otherwise = sum [ place (row + 1) (columns .|. b) ((left .|. b) * 2) ((right .|. b) `div` 2)
                        | b <- map bit [0 .. size - 1], (columns .|. left .|. right) .&. b == 0 ]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (count (triangles (n `div` 5000)))
  print (queens (8 + n `div` 1000000))
