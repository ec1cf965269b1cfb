-- What Set and IntSet share. S is the module.
common xs ys k =
  [ "build" =: (a, S.singleton k, S.fromAscList (sort xs), S.fromDistinctAscList (S.toList a), S.fromList (sort xs), S.empty == a)
  , "change" =: (S.insert k a, S.delete k a, S.alterF (\present -> [present, not present]) k a)
  , "query" =: (S.member k a, S.notMember k a, S.lookupLT k a, S.lookupGT k a, S.lookupLE k a, S.lookupGE k a, S.null a, S.size a)
  , "subset" =: [(S.isSubsetOf c a, S.isProperSubsetOf c a, S.disjoint c a) | c <- [a, b, S.delete k a, S.singleton k]]
  , "combine" =: (S.union a b, S.unions [a, b], S.difference a b, b S.\\ a, S.intersection a b, a <> S.singleton k)
  , "filter" =: (S.filter odd a, S.partition even a, S.split k a, S.splitMember k a, S.unions (S.splitRoot a))
  , "map" =: (S.map (`div` 3) a, S.map negate a, S.mapMonotonic id a)
  , "folds" =: (S.foldr (:) [] a, S.foldl (flip (:)) [] a, S.foldr' (:) [] a, S.foldl' (flip (:)) [] a, S.fold (-) 0 a, S.elems a, S.toDescList a)
  , "extremes" =: (S.findMin a, S.findMax a, S.deleteFindMin a, S.deleteFindMax a)
  , "views" =: (S.deleteMin a, S.deleteMax a, S.minView a, S.maxView a)
  , "classes" =: (a == b, a == S.fromList (reverse xs), compare (S.toList a) (S.toList b), read (show (Just a)) == Just a)
  ]
  where
    (a, b) = (S.fromList xs, S.fromList (ys :: [Int]))
