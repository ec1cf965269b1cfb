-- The functions of containers, on seeded inputs.
import qualified AnyIntSet
import qualified AnySet
import Control.Monad.Zip
import Data.Array (listArray)
import Data.Bifoldable
import Data.Containers.ListUtils
import Data.Foldable
import Data.Functor.Classes
import Data.Graph
import Data.List (sort, sortOn)
import qualified Data.Map as M
import Data.Ord (Down (..), comparing)
import Data.Semigroup (stimes)
import Data.Sequence (Seq (..), (<|), (><), (|>))
import qualified Data.Sequence as Q
import qualified Data.Set as S
import qualified Data.Set.Internal as S (Set (..), showTreeWith)
import Data.Tree
import qualified LazyIntMap
import qualified LazyMap
import qualified StrictIntMap
import qualified StrictMap
import Sweep

ordered xs ys k =
  [ "descending" =: (M.fromDescList down, M.fromDescListWith (-) down, M.fromDescListWithKey (\j x y -> j + x - y) down, M.fromDistinctDescList (M.toDescList a), S.fromDescList (map fst down))
  , "antitone" =: (M.takeWhileAntitone (< k) a, M.dropWhileAntitone (< k) a, M.spanAntitone (< k) a, S.spanAntitone (< k) s)
  , "positions" =: [(M.take n a, M.drop n a, M.splitAt n a, S.take n s, S.drop n s, M.lookupIndex k a, S.lookupIndex k s) | n <- [-1, 0, i, 999]]
  , "at" =: (M.elemAt i a, M.deleteAt i a, M.updateAt (\j x -> Just (j + x)) i a, S.elemAt i s, S.deleteAt i s)
  , "findIndex" =: (M.findIndex k a, S.findIndex k s)
  , "products" =: (S.powerSet (S.take 4 s), S.cartesianProduct (S.take 3 s) t, S.disjointUnion s t)
  , "valid" =: all M.valid (scanl (\m (j, x) -> M.alter (maybe (Just x) (const Nothing)) j m) a ys ++ [M.unionWith (+) a b, a M.\\ b, M.filter odd a, M.fromList (reverse down), M.take i a])
  , "shape" =: let u = foldl (flip S.insert) S.empty (map fst xs) in [S.showTreeWith h w u | h <- [False, True], w <- [False, True]]
  , "classes" =: (compare s t, s < S.insert k s, bifoldr (:) (:) [] a, liftCompare2 compare (flip compare) a b, foldMap (: []) s, showsPrec1 11 s "", showsPrec1 0 a "")
  , "nub" =: (nubOrd (map fst xs), nubOrdOn snd xs, nubInt (map fst xs), nubIntOn snd xs, take 3 (nubOrd [k ..]))
  ]
  where
    (a, b, s, t, down, i) = (M.fromList xs, M.fromList ys, M.keysSet a, M.keysSet b, sortOn (Down . fst) xs, k `mod` 9)

sequences xs ys k =
  [ "build" =: (a, k <| a, a |> k, a >< b, Q.fromFunction n (* 2), Q.replicate n k, Q.iterateN n succ k, Q.fromArray (listArray (1, n) xs), stimes 3 b)
  , "unfold" =: (Q.unfoldr (\x -> if x < n then Just (x, x + 1) else Nothing) 0, Q.unfoldl (\x -> if x < n then Just (x + 1, x) else Nothing) 0, Q.replicateA 2 (take 2 xs))
  , "cycleTaking" =: Q.cycleTaking 50 b
  , "views" =: (Q.viewl a, Q.viewr a, case a of x :<| (rest :|> y) -> Just (x, rest, y); _ -> Nothing)
  , "scans" =: (Q.scanl (-) 0 b, Q.scanr (-) 0 b, Q.scanl1 (-) b, Q.scanr1 (-) b, Q.tails b, Q.inits b, Q.chunksOf 3 a)
  , "spans" =: (Q.takeWhileL odd a, Q.takeWhileR odd a, Q.dropWhileL odd a, Q.dropWhileR odd a, Q.spanl odd b, Q.spanr odd b, Q.breakl odd b, Q.breakr odd b, Q.partition odd a, Q.filter odd a)
  , "sort" =: (Q.sort a, Q.sortBy (comparing (`mod` 3)) a, Q.sortOn (`mod` 3) a, Q.unstableSort a, Q.unstableSortBy (flip compare) a, Q.unstableSortOn negate a)
  , "positions" =: [(Q.lookup i a, Q.adjust succ i a, Q.adjust' succ i a, Q.update i k a, Q.splitAt i a, Q.take i a, Q.drop i a, Q.insertAt i k a, Q.deleteAt i a) | i <- [-1, 0, k `mod` (n + 1), n - 1, n]]
  , "index" =: Q.index a k
  , "search" =: (Q.elemIndexL k a, Q.elemIndexR k a, Q.elemIndicesL k a, Q.elemIndicesR k a, Q.findIndexL odd a, Q.findIndexR odd a, Q.findIndicesL odd a, Q.findIndicesR odd a)
  , "indexed" =: (Q.foldMapWithIndex (\i x -> [i, x]) a, Q.foldlWithIndex (\z i x -> i * x - z) 0 a, Q.foldrWithIndex (\i x z -> i * x - z) 0 a, Q.mapWithIndex (*) a, Q.traverseWithIndex (\i x -> ([i], x)) a)
  , "zips" =: (Q.reverse a, Q.intersperse 0 a, Q.zip a b, Q.zip3 a b a, Q.zip4 a b a b, Q.zipWith (-) a b, Q.unzip (mzip a b), Q.unzipWith (`divMod` 3) a)
  , "classes" =: (a == b, compare a b, read (show (Just b)) == Just b, (+) <$> b <*> Q.take 2 a, b >>= Q.replicate 2, foldr' (-) 0 a, foldl (-) 0 a)
  , "edits" =: [(length q, toList q, [Q.index q i | i <- [0, 7 .. length q - 1]]) | q <- scanl edit a (take 150 (numbers k))]
  , "emptied" =: scanl (\q r -> Q.deleteAt (r `mod` length q) q) a (take n (numbers k))
  , "lazy" =: (length (fmap undefined a), length (Q.adjust undefined 0 a), length (Q.mapWithIndex undefined a), length (Q.replicate (10 ^ 12) undefined))
  , "strict adjust" =: length (Q.adjust' undefined 0 a)
  ]
  where
    (a, b, n) = (foldl' (\q x -> if odd x then x <| q else q |> x) Q.empty xs, Q.fromList (take 9 ys), length xs)
    edit q r = let i = r `mod` (length q + 1) in case r `div` 256 `mod` 5 of
      0 -> Q.insertAt i r (Q.insertAt (i `div` 2) r q)
      1 -> case Q.splitAt i q of (front, back) -> back >< front
      2 -> Q.reverse (Q.update i r q) >< Q.fromFunction (r `mod` 7) id
      _ -> Q.deleteAt (i `div` 2) (Q.deleteAt i q)

graphs xs ys k =
  [ "basics" =: (vertices g, edges g, outdegree g, indegree g, transposeG g)
  , "search" =: (dfs g [3, 1], dff g, topSort g, reverseTopSort g, components g, scc g, reachable g 0, path g 0 5)
  , "bcc" =: bcc (buildG (0, 11) (links ++ [(v, u) | (u, v) <- links]))
  , "named" =: (stronglyConnComp nodes, map flattenSCC (stronglyConnCompR nodes), case graphFromEdges nodes of (h, node, vertex) -> (h, node 0, vertex k))
  , "trees" =: (tree, flatten tree, levels tree, foldTree (\x rs -> x - sum rs) tree, drawForest [fmap show tree], mzip tree (fmap succ tree), read (show tree) == tree, showsPrec1 11 tree "")
  , "tree monad" =: (tree >>= \x -> Node x [pure k], unfoldTreeM (\x -> ([x], grow x)) 9, unfoldTreeM_BF (\x -> ([x], grow x)) 9)
  ]
  where
    links = take 14 [(x `mod` 12, y `mod` 12) | (x, y) <- zip xs ys]
    g = buildG (0, 11) links
    nodes = [(show v, v, [w | (u, w) <- links, u == v]) | v <- [0 .. 10]]
    grow x = (x, [x `div` d | x > 1, d <- [2 .. 2 + x `mod` 3]])
    tree = unfoldTree grow (k `mod` 20)

main = do
  let keys seed = take ([0, 1, 2, 5, 9, 20, 45, 130] !! (seed `mod` 8)) [key seed r | r <- numbers seed]
      key seed r = case seed `mod` 3 of
        0 -> r `mod` 24 - 8
        1 -> r `mod` 400 - 200
        _ -> [minBound, maxBound, -1, 0, 63, 64, r, negate r * 2 ^ 40, r * 2 ^ 47] !! (r `mod` 9)
      cases = [(keys seed, keys (seed * 3 + seed `mod` 3), head (drop (seed `mod` 5) (keys seed) ++ [seed])) | seed <- [1 .. 48]]
      valued xs = zip xs (map (`mod` 50) (numbers (length xs)))
      onMaps f = [f (valued xs) (reverse (valued ys)) k | (xs, ys, k) <- cases]
      onSets f = [f xs ys k | (xs, ys, k) <- cases]
      onSmall f = [f (map (`mod` 99) xs) (map (`mod` 99) ys) (k `mod` 99) | (xs, ys, k) <- take 24 cases]
  report "Map.Lazy" (onMaps LazyMap.common)
  report "Map.Strict" (onMaps StrictMap.common)
  report "IntMap.Lazy" (onMaps LazyIntMap.common)
  report "IntMap.Strict" (onMaps StrictIntMap.common)
  report "Set" (onSets AnySet.common)
  report "IntSet" (onSets AnyIntSet.common)
  report "ordered" (onMaps ordered)
  report "Seq" (onSmall sequences)
  report "Graph" (onSmall graphs)
