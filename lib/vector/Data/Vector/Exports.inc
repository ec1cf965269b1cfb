    length, null, (!), unsafeIndex, (!?), head, last, unsafeHead, unsafeLast, indexM, unsafeIndexM, headM
  , lastM, unsafeHeadM, unsafeLastM, slice, unsafeSlice, take, drop, unsafeTake, unsafeDrop, init, tail
  , unsafeInit, unsafeTail, force, reverse, splitAt, uncons, unsnoc, empty, singleton, replicate, generate
  , iterateN, unfoldr, unfoldrN, unfoldrExactN, constructN, constructrN, enumFromN, enumFromStepN
  , enumFromTo, enumFromThenTo, cons, snoc, (++), concat, toList, fromList, fromListN, replicateM, generateM
  , iterateNM, unfoldrM, unfoldrNM, unfoldrExactNM, create, createT, modify, freeze, unsafeFreeze, thaw
  , unsafeThaw, copy, unsafeCopy, (//), unsafeUpd, update_, unsafeUpdate_, accum, unsafeAccum, accumulate_
  , unsafeAccumulate_, backpermute, unsafeBackpermute, map, imap, concatMap, mapM, imapM, mapM_, imapM_
  , forM, forM_, iforM, iforM_, zipWith, izipWith, zipWithM, izipWithM, zipWithM_, izipWithM_, filter
  , takeWhile, dropWhile, ifilter, filterM, uniq, mapMaybe, imapMaybe, mapMaybeM, imapMaybeM, partition
  , unstablePartition, span, break, partitionWith, elem, notElem, find, findIndex, findIndexR, findIndices
  , elemIndex, elemIndices, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', ifoldl, ifoldl'
  , ifoldr, ifoldr', foldMap, foldMap', all, any, and, or, sum, product, maximum, minimum, maximumBy
  , minimumBy, maxIndex, minIndex, maxIndexBy, minIndexBy, foldM, foldM', ifoldM, ifoldM', fold1M, fold1M'
  , foldM_, foldM'_, ifoldM_, ifoldM'_, fold1M_, fold1M'_, prescanl, prescanl', postscanl, postscanl', scanl
  , scanl', scanl1, scanl1', scanr1, scanr1', iscanl, iscanl', prescanr, prescanr', postscanr, postscanr'
  , scanr, scanr', iscanr, iscanr', eqBy, cmpBy, zipWith3, izipWith3, zipWith4, izipWith4, zipWith5
  , izipWith5, zipWith6, izipWith6, convert, group, groupBy, maximumOn, minimumOn
