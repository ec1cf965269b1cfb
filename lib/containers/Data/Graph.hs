-- | Graph algorithms built on depth-first search (King and Launchbury, 1995).
module Data.Graph
  ( Graph, Table, Bounds, Edge, Vertex, SCC (..), graphFromEdges, graphFromEdges', buildG, vertices,
    edges, outdegree, indegree, transposeG, dfs, dff, topSort, reverseTopSort, components, scc, bcc,
    reachable, path, stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs, Tree (..), Forest
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad.ST
import Data.Array
import Data.Array.ST (STUArray, newArray, readArray, writeArray)
import Data.Data (Data)
import Data.Foldable (toList)
import Data.Functor.Classes
import Data.List (sortOn)
import qualified Data.Map as Map
import Data.Maybe (mapMaybe)
import Data.Tree

type Vertex = Int

type Table a = Array Vertex a

-- | The successors of each vertex.
type Graph = Array Vertex [Vertex]

type Edge = (Vertex, Vertex)

type Bounds = (Vertex, Vertex)

-- | A strongly connected component.
data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Data, Functor, Foldable, Traversable)

instance Eq1 SCC where
  liftEq equal (AcyclicSCC x) (AcyclicSCC y) = equal x y
  liftEq equal (CyclicSCC xs) (CyclicSCC ys) = liftEq equal xs ys
  liftEq _ _ _ = False

instance Show1 SCC where
  liftShowsPrec one _ precedence (AcyclicSCC x) = showsUnaryWith one "AcyclicSCC" precedence x
  liftShowsPrec _ many precedence (CyclicSCC xs) = showsUnaryWith (const many) "CyclicSCC" precedence xs

instance Read1 SCC where
  liftReadsPrec one many = readsData (readsUnaryWith one "AcyclicSCC" AcyclicSCC <> readsUnaryWith (const many) "CyclicSCC" CyclicSCC)

instance NFData a => NFData (SCC a) where
  rnf = rnf . flattenSCC

flattenSCC :: SCC vertex -> [vertex]
flattenSCC = toList

flattenSCCs :: [SCC a] -> [a]
flattenSCCs = concatMap flattenSCC

vertices :: Graph -> [Vertex]
vertices = indices

edges :: Graph -> [Edge]
edges graph = [(from, to) | (from, targets) <- assocs graph, to <- targets]

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

transposeG :: Graph -> Graph
transposeG graph = buildG (bounds graph) [(to, from) | (from, to) <- edges graph]

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree = outdegree . transposeG

-- | Numbers nodes in the order of their keys. An edge to an unknown key is left out.
graphFromEdges ::
  Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, ks) -> mapMaybe vertex ks) table, (table !), vertex)
  where
    table = listArray (0, length nodes - 1) (sortOn (\(_, k, _) -> k) nodes)
    numbers = Map.fromAscList [(k, v) | (v, (_, k, _)) <- assocs table]
    vertex k = Map.lookup k numbers

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = case graphFromEdges nodes of (graph, node, _) -> (graph, node)

-- | The spanning forest of what these vertices reach, searched in this order.
dfs :: Graph -> [Vertex] -> [Tree Vertex]
dfs graph starts = runST (newArray (bounds graph) False >>= \seen -> search seen starts)
  where
    search :: STUArray s Vertex Bool -> [Vertex] -> ST s [Tree Vertex]
    search _ [] = return []
    search seen (v : vs) = do
      visited <- readArray seen v
      if visited
        then search seen vs
        else do
          writeArray seen v True
          below <- search seen (graph ! v)
          (Node v below :) <$> search seen vs

dff, components, scc :: Graph -> [Tree Vertex]
dff graph = dfs graph (vertices graph)
components graph = dff (buildG (bounds graph) (edges graph ++ [(to, from) | (from, to) <- edges graph]))
scc graph = dfs graph (topSort (transposeG graph))

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = reverse . reverseTopSort
reverseTopSort graph = foldr postorder [] (dff graph)
  where
    postorder (Node v below) rest = foldr postorder (v : rest) below

reachable :: Graph -> Vertex -> [Vertex]
reachable graph v = concatMap flatten (dfs graph [v])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

-- | The biconnected components of an undirected graph.
bcc :: Graph -> [Tree [Vertex]]
bcc graph = [Node (v : vs) ts | Node v below <- forest, (_, vs, ts) <- map climb below]
  where
    forest = dff graph
    order = array (bounds graph) (zip (concatMap flatten forest) [0 :: Int ..])
    -- The earliest vertex that a subtree has an edge to, its part of the component that its root
    -- shares with its parent, and the components that hang off that part.
    climb (Node v below) = (earliest, v : concat [vs | (low, vs, _) <- parts, low < own], hanging)
      where
        own = order ! v
        parts = map climb below
        earliest = minimum (own : map (order !) (graph ! v) ++ [low | (low, _, _) <- parts])
        hanging = concat [if low < own then ts else [Node (v : vs) ts] | (low, vs, ts) <- parts]

-- | The components, each after those that it has edges to.
stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap node . component) (scc graph)
  where
    (graph, node) = graphFromEdges' nodes
    component (Node v []) | v `notElem` graph ! v = AcyclicSCC v
    component tree = CyclicSCC (flatten tree)
