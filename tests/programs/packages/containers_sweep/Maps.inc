-- What Map and IntMap share. M is the module, G its merge tactics, and S that of its key sets.
common xs ys k =
  [ "build" =: (a, M.singleton k k, M.fromListWith (-) xs, M.fromListWithKey mix3 xs, M.fromSet (* 2) keys, M.empty `asTypeOf` a)
  , "ascending" =: (M.fromAscList up, M.fromAscListWith (-) up, M.fromAscListWithKey mix3 up, M.fromDistinctAscList (M.toList a), M.fromList up)
  , "insert" =: (M.insert k 1 a, M.insertWith (-) k 1 a, M.insertWithKey mix3 k 1 a, M.insertLookupWithKey mix3 k 1 a)
  , "update" =: (M.delete k a, M.adjust succ k a, M.adjustWithKey (-) k a, M.update half k a, M.updateWithKey halves k a, M.updateLookupWithKey halves k a)
  , "alter" =: (M.alter (maybe (Just 0) half) k a, M.alterF (\old -> [Nothing, old, Just 9]) k a)
  , "lookup" =: (M.lookup k a, a M.!? k, M.findWithDefault 0 k a, M.member k a, M.notMember k a, M.null a, M.size a)
  , "(!)" =: a M.! k
  , "neighbours" =: (M.lookupLT k a, M.lookupGT k a, M.lookupLE k a, M.lookupGE k a, M.lookupMin a, M.lookupMax a)
  , "union" =: (M.union a b, M.unionWith (-) a b, M.unionWithKey mix3 a b, M.unions [a, b], M.unionsWith (-) [a, b, a], a <> b, stimes 2 a)
  , "difference" =: (a M.\\ b, M.differenceWith halves a b, M.differenceWithKey (\j -> halves . (+ j)) a b, M.withoutKeys a keys)
  , "intersection" =: (M.intersection a b, M.intersectionWith (-) a b, M.intersectionWithKey mix3 a b, M.restrictKeys a keys, M.disjoint a b)
  , "merge" =: (M.compose a b, M.mergeWithKey (const halves) (M.map succ) (M.filter odd) a b, G.merge (G.mapMissing (+)) (G.filterMissing (<)) (G.zipWithMaybeMatched (const halves)) a b)
  , "tactics" =: (G.merge G.dropMissing G.preserveMissing (G.zipWithMatched mix3) a b, G.merge (G.mapMaybeMissing halves) (G.mapWhenMissing succ G.preserveMissing) (G.mapWhenMatched succ (G.zipWithMatched mix3)) a b)
  , "effects" =: G.mergeA (G.traverseMissing logged) (G.traverseMaybeMissing (\j x -> ([j], half x))) (G.zipWithAMatched (\j x y -> logged j (x - y))) a b
  , "filter with effects" =: G.mergeA (G.filterAMissing (\j x -> Just (j < x))) G.dropMissing (G.zipWithMatched mix3) a b
  , "tactic monads" =: G.merge (G.mapMaybeMissing halves >>= \x -> G.mapMissing (mix3 x)) (G.mapMissing (+) >>> G.mapMaybeMissing halves) ((+) <$> G.zipWithMatched mix3 <*> pure 1) a b
  , "map" =: (M.map succ a, M.mapWithKey (-) a, M.traverseWithKey logged a, M.traverseMaybeWithKey (\j x -> ([j], half x)) a, traverse (logged 0) a)
  , "mapAccum" =: (M.mapAccum (\s x -> (s + x, s)) 0 a, M.mapAccumWithKey (\s j x -> (mix3 s j x, s)) 0 a, M.mapAccumRWithKey (\s j x -> (mix3 s j x, s)) 0 a)
  , "mapKeys" =: (M.mapKeys (`div` 3) a, M.mapKeysWith (-) (`mod` 5) a, M.mapKeysMonotonic id a)
  , "folds" =: (M.foldr (:) [] a, M.foldl (flip (:)) [] a, M.foldr' (:) [] a, M.foldl' (flip (:)) [] a, M.foldMapWithKey (\j x -> [j, x]) a, sum a, elem 3 a)
  , "keyed folds" =: (M.foldrWithKey mix3 0 a, M.foldlWithKey mix3 0 a, M.foldrWithKey' mix3 0 a, M.foldlWithKey' mix3 0 a)
  , "lists" =: (M.elems a, M.keys a, M.assocs a, M.keysSet a, M.toAscList a, M.toDescList a)
  , "filter" =: (M.filter odd a, M.filterWithKey (<) a, M.partition odd a, M.partitionWithKey (<) a, M.mapMaybe half a, M.mapMaybeWithKey halves a)
  , "mapEither" =: (M.mapEither (maybe (Left ()) Right . half) a, M.mapEitherWithKey (\j -> maybe (Left j) Right . half) a)
  , "split" =: (M.split k a, M.splitLookup k a, M.unions (M.splitRoot a))
  , "submap" =: [(M.isSubmapOf c a, M.isSubmapOfBy (<=) c a, M.isProperSubmapOf c a, M.isProperSubmapOfBy (<=) c a) | c <- [a, b, M.fromList (take 1 (M.toList a))]]
  , "extremes" =: (M.findMin a, M.findMax a, M.deleteFindMin a, M.deleteFindMax a, M.updateMin half a, M.updateMax half a, M.updateMinWithKey halves a, M.updateMaxWithKey halves a)
  , "views" =: (M.deleteMin a, M.deleteMax a, M.minView a, M.maxView a, M.minViewWithKey a, M.maxViewWithKey a)
  , "classes" =: (a == b, a == M.fromList (reverse (M.toList a)), compare a b, compare a (M.insert k 1 a), read (show (Just a)) == Just a, liftEq (>=) (M.map succ a) a, force a)
  , "strict insert" =: M.size (M.insert k undefined a)
  , "strict insertWith" =: M.size (M.insertWith undefined k 1 a)
  , "strict adjust" =: M.size (M.adjust undefined k a)
  , "strict alter" =: M.size (M.alter (const (Just undefined)) k a)
  , "strict map" =: M.size (M.map undefined a)
  , "strict mapMaybe" =: M.size (M.mapMaybe (const (Just undefined)) a)
  , "strict unionWith" =: M.size (M.unionWith undefined a b)
  , "strict intersectionWith" =: M.size (M.intersectionWith undefined a b)
  , "strict fromList" =: M.size (M.fromList [(j, undefined) | (j, _) <- up])
  , "strict fromSet" =: M.size (M.fromSet undefined keys)
  , "lazy fmap" =: (M.size (fmap undefined a), M.size (M.union a (fmap undefined b)), M.foldr (\_ _ -> k) 0 a)
  ]
  where
    (a, b, up, keys) = (M.fromList xs, M.fromList ys, sortOn fst xs, S.fromList (map fst ys))
    mix3 x y z = 3 * x - 2 * y + z :: Int
    half x = if even x then Just (x `div` 2) else Nothing :: Maybe Int
    halves x y = half (x + y)
    logged j x = ([j], x + 1) :: ([Int], Int)
