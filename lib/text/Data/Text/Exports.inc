-- What strict and lazy text both export.
    pack, unpack, singleton, empty, cons, snoc, append, uncons, unsnoc, head, last, tail, init, null
  , length, compareLength, map, intercalate, intersperse, transpose, reverse, replace, toCaseFold
  , toLower, toUpper, toTitle, justifyLeft, justifyRight, center, foldl, foldl', foldl1, foldl1'
  , foldr, foldr1, foldlM', concat, concatMap, any, all, maximum, minimum, isAscii, scanl, scanl1
  , scanr, scanr1, mapAccumL, mapAccumR, replicate, unfoldr, unfoldrN, take, takeEnd, drop, dropEnd
  , takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, dropAround, strip, stripStart, stripEnd
  , splitAt, breakOn, breakOnEnd, break, span, spanM, spanEndM, group, groupBy, inits, initsNE
  , tails, tailsNE, splitOn, split, chunksOf, lines, words, unlines, unwords, isPrefixOf
  , isSuffixOf, isInfixOf, stripPrefix, stripSuffix, commonPrefixes, filter, breakOnAll, find, elem
  , partition, index, count, zip, zipWith
