-- args: 1000000
-- max-alloc: 80000
-- Strict left folds that combine as an Applicative, in one pass.
{-# LANGUAGE ExistentialQuantification #-}
import Data.List (foldl')
import System.Environment (getArgs)

data Fold a b = forall x. Fold (x -> a -> x) x (x -> b)
data Pair a b = Pair !a !b
data Maybe' a = Nothing' | Just' !a

instance Functor (Fold a) where
  fmap f (Fold step begin done) = Fold step begin (f . done)

instance Applicative (Fold a) where
  pure b = Fold const () (const b)
  Fold s1 b1 d1 <*> Fold s2 b2 d2 =
    Fold (\(Pair x y) a -> Pair (s1 x a) (s2 y a)) (Pair b1 b2) (\(Pair x y) -> d1 x (d2 y))

fold :: Foldable t => Fold a b -> t a -> b
fold (Fold step begin done) = done . foldl' step begin

premap :: (a -> b) -> Fold b c -> Fold a c
premap f (Fold step begin done) = Fold (\x -> step x . f) begin done

prefilter :: (a -> Bool) -> Fold a c -> Fold a c
prefilter p (Fold step begin done) = Fold (\x a -> if p a then step x a else x) begin done

total, count :: Num a => Fold a a
total = Fold (+) 0 id
count = Fold (\n _ -> n + 1) 0 id

mean, variance :: Fractional a => Fold a a
mean = (/) <$> total <*> count
variance = (\squares m -> squares - m * m) <$> premap (^ 2) mean <*> mean

largest :: Ord a => Fold a (Maybe a)
largest = Fold step Nothing' done
  where
    step Nothing' a = Just' a
    step (Just' b) a = Just' (max a b)
    done m = case m of { Nothing' -> Nothing; Just' a -> Just a }

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let statistics = (,,) <$> mean <*> variance <*> prefilter (< 500) largest
  print (fold (premap (\i -> fromIntegral (i * i `mod` 1009) :: Double) statistics) [1 .. n :: Int])
