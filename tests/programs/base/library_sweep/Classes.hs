-- The classes of containers, functors and monoids, and the functions on them.
module Classes (main) where

import Control.Applicative
import Control.Arrow
import Control.Monad
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Bifoldable
import Data.Bifunctor (bimap)
import Data.Bitraversable
import Data.Either
import Data.Foldable
import Data.Functor.Classes
import Data.Functor.Compose
import Data.List.NonEmpty (NonEmpty)
import Data.Maybe
import Data.Monoid
import Data.Ord
import qualified Data.Semigroup as S
import Data.Traversable
import Data.Tuple
import Sweep

type L = [Int]
type Step = Int -> Int -> Int
type Logged a = (String, a)
type Both = (Int, Int)

-- A container with nothing but the defaults of its classes.
data Tree a = Leaf | Node (Tree a) a (Tree a)

instance Foldable Tree where
  foldMap _ Leaf = mempty
  foldMap f (Node left x right) = foldMap f left <> f x <> foldMap f right

instance Input a => Input (Tree a) where
  whole s = if below 9 s < 5 then Leaf else Node (input (s # 0)) (input (s # 1)) (input (s # 2))

main :: IO ()
main = do
  lazily "foldr" (foldr :: Step -> Int -> Tree Int -> Int)
  lazily "foldr'" (foldr' :: Step -> Int -> Tree Int -> Int)
  lazily "foldl" (foldl :: Step -> Int -> Tree Int -> Int)
  lazily "foldl'" (foldl' :: Step -> Int -> Tree Int -> Int)
  lazily "foldr1" (foldr1 :: Step -> Tree Int -> Int)
  lazily "foldl1" (foldl1 :: Step -> Tree Int -> Int)
  lazily "toList" (toList :: Tree Int -> L)
  lazily "null" (null :: Tree Int -> Bool)
  lazily "length" (length :: Tree Int -> Int)
  lazily "sum" (sum :: Tree Int -> Int)
  lazily "product" (product :: Tree Int -> Int)
  lazily "maximum" (maximum :: Tree Int -> Int)
  lazily "minimum" (minimum :: Tree Int -> Int)
  lazily "elem" (elem :: Int -> Tree Int -> Bool)
  lazily "notElem" (notElem :: Int -> Tree Int -> Bool)
  lazily "fold" (fold :: Tree L -> L)
  lazily "concat" (concat :: Tree L -> L)
  lazily "foldMap" (foldMap :: (Int -> L) -> Tree Int -> L)
  lazily "foldMap'" (foldMap' :: (Int -> L) -> Tree Int -> L)
  lazily "concatMap" (concatMap :: (Int -> L) -> Tree Int -> L)
  lazily "maximumBy" (maximumBy :: (Int -> Int -> Ordering) -> Tree Int -> Int)
  lazily "minimumBy" (minimumBy :: (Int -> Int -> Ordering) -> Tree Int -> Int)
  lazily "find" (find :: (Int -> Bool) -> Tree Int -> Maybe Int)
  lazily "foldrM" (foldrM :: (Int -> Int -> Logged Int) -> Int -> Tree Int -> Logged Int)
  lazily "foldlM" (foldlM :: (Int -> Int -> Logged Int) -> Int -> Tree Int -> Logged Int)
  lazily "traverse_" (traverse_ :: (Int -> Logged Int) -> Tree Int -> Logged ())
  lazily "mapM_" (mapM_ :: (Int -> Logged Int) -> Tree Int -> Logged ())
  lazily "asum" (asum :: Tree (Maybe Int) -> Maybe Int)
  lazily "msum" (msum :: Tree (Maybe Int) -> Maybe Int)
  lazily "foldr/NonEmpty" (foldr :: Step -> Int -> NonEmpty Int -> Int)
  lazily "foldr1/NonEmpty" (foldr1 :: Step -> NonEmpty Int -> Int)
  lazily "length/NonEmpty" (length :: NonEmpty Int -> Int)
  lazily "maximum/Maybe" (maximum :: Maybe Int -> Int)
  lazily "foldl1/Either" (foldl1 :: Step -> Either () Int -> Int)
  lazily "traverse" (traverse :: (Int -> Logged Int) -> L -> Logged L)
  lazily "mapM" (mapM :: (Int -> Logged Int) -> L -> Logged L)
  lazily "sequenceA" (sequenceA :: [Maybe Int] -> Maybe L)
  lazily "sequence" (sequence :: [Maybe Int] -> Maybe L)
  lazily "fmapDefault" (fmapDefault :: (Int -> Int) -> L -> L)
  lazily "foldMapDefault" (foldMapDefault :: (Int -> L) -> L -> L)

  lazily "filterM" (filterM :: (Int -> Logged Bool) -> L -> Logged L)
  lazily "foldM" (foldM :: (Int -> Int -> Maybe Int) -> Int -> L -> Maybe Int)
  lazily "zipWithM" (zipWithM :: (Int -> Int -> Logged Int) -> L -> L -> Logged L)
  lazily "zipWithM_" (zipWithM_ :: (Int -> Int -> Logged Int) -> L -> L -> Logged ())
  lazily "mapAndUnzipM" (mapAndUnzipM :: (Int -> Maybe Both) -> L -> Maybe (L, L))
  lazily "replicateM" (replicateM :: Int -> Logged Int -> Logged L)
  lazily "replicateM_" (replicateM_ :: Int -> Logged Int -> Logged ())
  lazily "when" (when :: Bool -> Logged () -> Logged ())
  lazily "unless" (unless :: Bool -> Logged () -> Logged ())
  lazily "mfilter" (mfilter :: (Int -> Bool) -> L -> L)
  lazily "<$!>" ((<$!>) :: (Int -> Int) -> Maybe Int -> Maybe Int)
  lazily "liftM" (liftM :: (Int -> Int) -> Maybe Int -> Maybe Int)
  lazily "liftA" (liftA :: (Int -> Int) -> Maybe Int -> Maybe Int)
  lazily "liftM2" (liftM2 :: Step -> L -> L -> L)
  lazily "liftA2" (liftA2 :: Step -> L -> L -> L)
  lazily "mzipWith" (mzipWith :: Step -> L -> L -> L)
  lazily "liftA2/Maybe" (liftA2 :: Step -> Maybe Int -> Maybe Int -> Maybe Int)
  lazily ">=>" ((>=>) :: (Int -> L) -> (Int -> L) -> Int -> L)
  lazily "<=<" ((<=<) :: (Int -> L) -> (Int -> L) -> Int -> L)
  lazily "<*" ((<*) :: Maybe Int -> Maybe Int -> Maybe Int)
  lazily "*>" ((*>) :: Maybe Int -> Maybe Int -> Maybe Int)
  lazily "<|>" ((<|>) :: Maybe Int -> Maybe Int -> Maybe Int)
  lazily "join" (join :: [L] -> L)
  lazily "optional" (optional :: L -> [Maybe Int])
  lazily "<**>" ((<**>) :: L -> [Int -> Int] -> L)
  lazily "<*" ((<*) :: Either Int Int -> Either Int Int -> Either Int Int)
  lazily ">>" ((>>) :: Either Int Int -> Either Int Int -> Either Int Int)
  lazily "<>" ((<>) :: Either Int Int -> Either Int Int -> Either Int Int)
  lazily "mfix" (\xs -> mfix (\ys -> map (: take 2 ys) (xs :: L)))
  lazily "munzip" (munzip :: [Both] -> (L, L))
  lazily "ZipList" (\a b -> getZipList (ZipList a <|> ZipList (b :: L)))
  lazily "Compose" (\a b -> getCompose (liftA2 (+) (Compose a) (Compose (b :: [Maybe Int]))))
  lazily "***" ((***) :: (Int -> Int) -> (Int -> Int) -> Both -> Both)
  lazily "first" (first :: (Int -> Int) -> Both -> Both)
  lazily "second" (second :: (Int -> Int) -> Both -> Both)
  lazily "+++" ((+++) :: (Int -> Int) -> (Int -> Int) -> Either Int Int -> Either Int Int)
  lazily "Kleisli" (\f g -> runKleisli (Kleisli f &&& Kleisli (g :: Int -> L)) :: Int -> [Both])

  lazily "catMaybes" (catMaybes :: [Maybe Int] -> L)
  lazily "mapMaybe" (mapMaybe :: (Int -> Maybe Int) -> L -> L)
  lazily "listToMaybe" (listToMaybe :: L -> Maybe Int)
  lazily "fromJust" (fromJust :: Maybe Int -> Int)
  lazily "lefts" (lefts :: [Either Int Int] -> L)
  lazily "rights" (rights :: [Either Int Int] -> L)
  lazily "partitionEithers" (partitionEithers :: [Either Int Int] -> (L, L))
  lazily "swap" (swap :: Both -> Both)
  lazily "uncurry" (uncurry :: Step -> Both -> Int)
  lazily "compare" (compare :: (Int, Maybe Bool) -> (Int, Maybe Bool) -> Ordering)
  lazily "max" (max :: Either () L -> Either () L -> Either () L)
  lazily "min" (min :: Either () L -> Either () L -> Either () L)
  lazily "liftCompare" (liftCompare :: (Int -> Int -> Ordering) -> [Int] -> [Int] -> Ordering)
  lazily "liftEq" (liftEq :: (Int -> Int -> Bool) -> Maybe Int -> Maybe Int -> Bool)
  lazily "Down" (\a b -> (compare (Down a) (Down (b :: Int)), shown (max (Down a) (Down b))))
  lazily "compare1/Down" (\a b -> compare1 (Down a) (Down (b :: Int)))

  lazily "bimap" (bimap :: (Int -> Int) -> (Int -> Int) -> Both -> Both)
  lazily "bifoldr" (bifoldr :: Step -> Step -> Int -> Both -> Int)
  lazily "bifoldr'" (bifoldr' :: Step -> Step -> Int -> Both -> Int)
  lazily "bifoldl" (bifoldl :: Step -> Step -> Int -> Both -> Int)
  lazily "bifoldl'" (bifoldl' :: Step -> Step -> Int -> Both -> Int)
  lazily "bifoldr1" (bifoldr1 :: Step -> Both -> Int)
  lazily "bifoldl1" (bifoldl1 :: Step -> Both -> Int)
  lazily "bisum" (bisum :: Both -> Int)
  lazily "biproduct" (biproduct :: Both -> Int)
  lazily "bimaximum" (bimaximum :: Both -> Int)
  lazily "biminimum" (biminimum :: Both -> Int)
  lazily "bilength" (bilength :: Both -> Int)
  lazily "bimaximumBy" (bimaximumBy :: (Int -> Int -> Ordering) -> Both -> Int)
  lazily "biminimumBy" (biminimumBy :: (Int -> Int -> Ordering) -> Both -> Int)
  lazily "bifind" (bifind :: (Int -> Bool) -> Both -> Maybe Int)
  lazily "bitraverse" (bitraverse :: (Int -> Logged Int) -> (Int -> Logged Int) -> Both -> Logged Both)
  lazily "bimapAccumL" (bimapAccumL :: (Int -> Int -> Both) -> (Int -> Int -> Both) -> Int -> Both -> (Int, Both))
  lazily "bimapAccumR" (bimapAccumR :: (Int -> Int -> Both) -> (Int -> Int -> Both) -> Int -> Both -> (Int, Both))

  lazily "mconcat" (mconcat :: [(Maybe L, Ordering)] -> (Maybe L, Ordering))
  lazily "S.sconcat" (S.sconcat :: NonEmpty L -> L)
  lazily "S.stimes" (S.stimes :: Int -> L -> L)
  lazily "S.stimesMonoid" (S.stimesMonoid :: Int -> L -> L)
  lazily "S.mtimesDefault" (S.mtimesDefault :: Int -> L -> L)
  lazily "S.stimesIdempotent" (S.stimesIdempotent :: Int -> L -> L)
  lazily "S.stimesIdempotentMonoid" (S.stimesIdempotentMonoid :: Int -> L -> L)
  sweep "stimes/Maybe" (S.stimes :: Int -> Maybe Ordering -> Maybe Ordering)
  sweep "stimes/NonEmpty" (S.stimes :: Int -> NonEmpty Int -> NonEmpty Int)
  sweep "stimes/Sum" (\n x -> shown (S.stimes (n :: Int) (Sum x, Product x, Dual [x :: Int])))
  lazily "First" (\xs -> getFirst (foldMap First (xs :: [Maybe Int])))
  lazily "Last" (\xs -> getLast (foldMap Last (xs :: [Maybe Int])))
  lazily "All" (\xs -> (getAll (foldMap All xs), getAny (foldMap Any (xs :: [Bool]))))
  lazily "Alt" (\xs -> (getAlt (foldMap Alt xs), getAp (foldMap Ap (xs :: [Maybe L]))))
  sweep "Arg" (\xs -> let args = fmap (uncurry S.Arg) (xs :: NonEmpty (Bool, Int)) in shown (S.sconcat (fmap S.Min args), S.sconcat (fmap S.Max args)))
