-- What all kinds of vector share. V is the module, and M that of its mutable vectors.
common xs ys k =
  [ "access" =: (V.length a, V.null a, a V.!? k, V.uncons a, V.unsnoc a)
  , "partial" =: (V.head a, V.last a, V.init a, V.tail a, V.maximum a, V.minimum a, V.maxIndex a, V.minIndex a, V.minimumBy order a, V.maxIndexBy order a, V.minIndexBy order a)
  , "(!)" =: (a V.! k, V.indexM a k :: [Int])
  , "slice" =: V.slice 1 k a
  , "slices" =: [(V.take n a, V.drop n a, V.splitAt n a) | n <- [-1, k, 99]]
  , "build" =: [V.singleton k, V.replicate k 1, V.generate k (* 2), V.iterateN k (* 2) 1, V.unfoldr uncons xs, V.unfoldrN k uncons xs, V.unfoldrExactN k (\s -> (s, s + 2)) 0, V.constructN k V.sum, V.constructrN k V.length, V.fromListN k xs, V.empty `asTypeOf` a]
  , "enumerate" =: [V.enumFromN 3 k, V.enumFromStepN 3 (-2) k, V.enumFromTo 2 k, V.enumFromThenTo 9 7 k, a]
  , "join" =: [V.cons k a, V.snoc a k, a V.++ b, V.concat [a, b, a], V.force a, V.reverse a, V.map succ a V.++ V.filter odd b, V.replicate 2 k V.++ a]
  , "update" =: [a V.// changes, V.accum (-) a changes, V.update_ a places b, V.accumulate_ (-) a places b, V.backpermute a places, V.modify (`M.set` k) (V.map succ a)]
  , "bad update" =: a V.// [(k, 0)]
  , "map" =: [V.map succ a, V.imap (*) a, V.concatMap (`V.replicate` k) (V.take 3 places), V.zipWith (-) a b, V.izipWith (\i x y -> i * x - y) a b, V.zipWith3 (\x y z -> x * y - z) a (V.filter odd b) (V.filter even a)]
  , "filter" =: [V.filter odd a, V.ifilter (<) a, V.uniq a, V.mapMaybe half a, V.imapMaybe (\i -> half . (+ i)) a, V.takeWhile (> 1) a, V.dropWhile (> 1) a, V.findIndices odd a, V.elemIndices k a]
  , "partition" =: [V.partition odd a, V.unstablePartition odd a, V.span (> 1) a, V.break odd a, V.partitionWith (\x -> maybe (Left x) Right (half x)) a]
  , "search" =: (V.elem k a, V.notElem k a, V.find odd a, V.findIndex odd a, V.elemIndex k a, V.all odd a, V.any odd a, V.sum a, V.product a)
  , "folds" =: [V.foldl (-) k a, V.foldl' (-) k a, V.foldr (-) k a, V.foldr' (-) k a, V.ifoldl mix k a, V.ifoldl' mix k a, V.ifoldr mix k a, V.ifoldr' mix k a]
  , "folds of one" =: [V.foldl1 (-) a, V.foldl1' (-) a, V.foldr1 (-) a, V.foldr1' (-) a]
  , "left scans" =: [V.prescanl (-) k a, V.prescanl' (-) k a, V.postscanl (-) k a, V.postscanl' (-) k a, V.scanl (-) k a, V.scanl' (-) k a, V.iscanl mix k a, V.iscanl' mix k a]
  , "right scans" =: [V.prescanr (-) k a, V.prescanr' (-) k a, V.postscanr (-) k a, V.postscanr' (-) k a, V.scanr (-) k a, V.scanr' (-) k a, V.iscanr mix k a, V.iscanr' mix k a]
  , "scans of one" =: [V.scanl1 (-) a, V.scanl1' (-) a, V.scanr1 (-) a, V.scanr1' (-) a]
  , "effects" =: [V.mapM note a, V.imapM (\i -> note . (* i)) a, V.zipWithM (\x -> note . (x -)) a b, V.filterM (fmap odd . note) a, V.replicateM k (note 1), V.generateM k note, V.iterateNM k note 1, V.unfoldrM (\s -> uncons s <$ note 1) xs, V.mapMaybeM (fmap half . note) a]
  , "effects only" =: [V.mapM_ note a, V.imapM_ (\i -> note . (* i)) a, V.zipWithM_ (\x -> note . (x -)) a b, V.foldM_ (\z -> note . (z -)) k a, V.ifoldM'_ (\z i -> note . mix z i) k a]
  , "many results" =: V.mapM (\x -> [x, k]) (V.take 3 a)
  , "in place" =: runST (newSTRef 0 >>= \r -> let next x = modifySTRef r (+ x) >> readSTRef r in sequence [V.mapM next a, V.replicateM k (next 1), V.filterM (fmap odd . next) a, V.unfoldrM (\s -> uncons s <$ next 1) xs])
  , "fused" =: (V.length (V.filter odd a), V.null (V.filter (> k) a), V.last (V.scanl (+) k a), V.head (V.cons k b), V.take 3 (V.filter odd a), V.takeWhile odd (V.map succ a), V.filter odd a == V.filter odd b, compare (V.filter odd a) a)
  , "classes" =: (a == b, compare a b, a <> b, read (show a) == a, V.toList (V.convert a), V.eqBy (<=) a a, V.cmpBy order a b)
  , "mutable" =: runST (do
      v <- V.thaw (V.enumFromN 0 4 V.++ a)
      M.swap v 0 3 >> M.modify v succ 1 >> M.modifyM v (return . negate) 2
      old <- M.exchange v 3 k
      M.move (M.init v) (M.tail v)
      grown <- M.grow v 2
      M.copy (M.drop (M.length v) grown) (M.take 2 v)
      more <- M.nextPermutation grown
      folds <- sequence [M.foldl (-) k v, M.foldr' (-) k v, M.ifoldl' mix k v, M.ifoldr mix k v, M.read v 0]
      made <- sequence [M.clone grown, M.generate k (* 2), M.replicate k old, M.replicateM k (M.read v 1)] >>= mapM V.freeze
      return (more, folds, made, M.overlaps (M.take 2 v) (M.drop 1 v), M.overlaps (M.take 2 v) (M.drop 2 v)))
  , "bad write" =: V.modify (\v -> M.write v k 0) a
  , "laziness" =: V.length (opaque (V.map (\x -> if x == k then undefined else x) a))
  ]
  where
    (a, b) = (V.drop 1 (V.fromList (0 : xs)), V.fromList (ys :: [Int]))
    places = if null xs then V.empty else V.map (`mod` length xs) b
    changes = zip (V.toList places) xs
    mix x y z = 3 * x - 2 * y + z
    half x = if even x then Just (x `div` 2) else Nothing
    order x y = compare (x `mod` 3) (y `mod` 3)
    note x = ([x], x + 1)

opaque :: a -> a
opaque x = x
{-# NOINLINE opaque #-}
