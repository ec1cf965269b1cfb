-- args: 1000000
-- max-alloc: 80000
-- Lists as their own folds, and options and pairs as their own matches.
{-# LANGUAGE RankNTypes #-}
import System.Environment (getArgs)

newtype List a = List {fold :: forall r. (a -> r -> r) -> r -> r}
newtype Option a = Option {option :: forall r. r -> (a -> r) -> r}

instance Functor List where fmap f xs = List (\cons -> fold xs (cons . f))
instance Applicative List where { pure x = List ($ x); fs <*> xs = fs >>= (<$> xs) }
instance Monad List where xs >>= f = List (\cons -> fold xs (\x -> fold (f x) cons))

range :: Int -> Int -> List Int
range from to = List (\cons nil -> let go i = if i > to then nil else cons i (go (i + 1)) in go from)

keep :: (a -> Option b) -> List a -> List b
keep f xs = List (\cons -> fold xs (\x rest -> option (f x) rest (`cons` rest)))

half :: Int -> Option Int
half n = Option (\none some -> if even n then some (n `div` 2) else none)

total :: Num a => List a -> a
total xs = fold xs (\x next !sofar -> next (sofar + x)) id 0

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (total (keep half (do { i <- range 1 (n `div` 10); j <- range 1 10; pure (i * j) })))
