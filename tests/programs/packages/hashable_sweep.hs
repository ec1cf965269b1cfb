-- Hashes of seeded values, which are GHC's for every type but Text and TypeRep.
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Lazy.Char8 as L
import qualified Data.ByteString.Short as Short
import Data.Complex
import Data.Fixed
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import Data.Functor.Product
import Data.Functor.Sum
import Data.Hashable
import Data.Hashable.Lifted
import Data.Int
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import Data.List (transpose)
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import Data.Ratio
import Data.Semigroup (Arg (..), Max (..))
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Tree
import Data.Version
import Data.Word
import Numeric.Natural

results :: Int -> [(String, [Int])]
results n =
  [ ("sized", both n ++ both (cast n :: Int8) ++ both (cast n :: Int64) ++ both (cast n :: Word16) ++ both (cast n :: Word) ++ both (cast n :: Word64))
  , ("enumerations", both () ++ both (odd n) ++ both (compare n 0) ++ both (head s))
  , ("floating", both (cast n / 3 :: Double) ++ both (cast n :: Float) ++ both (-0.0 :: Double) ++ both (cast n :+ (2 :: Double)))
  , ("big", both (toInteger n) ++ both (toInteger n ^ 3) ++ both (toInteger n % 6) ++ both (cast n :: Centi) ++ both (fromInteger (toInteger n ^ 4) :: Natural))
  , ("sums", concatMap both [Nothing, Just n] ++ concatMap both [Left n, Right s] ++ concatMap both [InL [n], InR (Just n)])
  , ("tuples", both (n, s) ++ both (n, s, n) ++ both (n, s, n, ()) ++ both (n, s, n, s, 'x') ++ both (n, s, n, s, n, s) ++ both (n, s, n, s, n, s, n))
  , ("wrappers", both (Identity n) ++ both (Const n) ++ both (Max n) ++ both (Arg n s) ++ both (Compose [Just n]) ++ both (Pair [n] (Just n)) ++ both (hashed s) ++ both (makeVersion xs))
  , ("lists", both xs ++ both [s, s] ++ both (n :| xs) ++ both (Seq.fromList xs) ++ both (Node n [Node 1 []]))
  , ("maps", both (Set.fromList xs) ++ both (IntSet.fromList xs) ++ both (Map.fromList (zip xs s)) ++ both (IntMap.fromList (zip xs s)))
  , ("bytes", both (B.pack s) ++ both (L.fromChunks [B.pack s, B.pack s]) ++ both (Short.toShort (B.pack s)))
  , ("lifted", [hashWithSalt1 n xs, hashWithSalt2 n (s, n), liftHashWithSalt (+) n xs, hashUsing show n n, hash (mapHashed length (hashed s))])
  ]
  where
    both :: Hashable a => a -> [Int]
    both x = [hash x, hashWithSalt n x]
    cast :: Num b => Int -> b
    cast = fromIntegral
    s = show n
    xs = map (`mod` 99) (take (n `mod` 5) (iterate (`div` 3) n))

main :: IO ()
main = mapM_ summary (transpose (map results seeds))
  where
    seeds = 0 : [s `div` 7 ^ (s `mod` 22) | s <- take 30 (iterate (\s -> s * 6364136223846793005 + 1) 1)]
    summary rows = putStrLn (fst (head rows) ++ " " ++ show (foldl (\h x -> h * 31 + x) 7 (concatMap snd rows)))
