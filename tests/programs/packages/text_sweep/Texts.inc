-- What strict and lazy text share. T is the module, and R that of its readers.
common a b c =
  [ "build" =: (a, T.unpack a, T.singleton c, T.cons c a, T.snoc a c, T.append a b, T.concat [a, b, T.empty, a], T.replicate 3 a, T.replicate 70 (T.take 1 a), T.pack [c, '\xD800'])
  , "ends" =: (T.uncons a, T.unsnoc a, T.null a, T.length a, [T.compareLength a n | n <- [0, 3, T.length a]])
  , "partial" =: (T.head a, T.last a, T.tail a, T.init a, T.maximum a, T.minimum a, T.foldl1 blend a, T.foldl1' blend a, T.foldr1 blend a)
  , "index" =: T.index a 9
  , "map" =: (T.map (blend c) a, T.intercalate b [a, a], T.intersperse c a, T.transpose [a, b], T.reverse a, T.concatMap (T.replicate 2 . T.singleton) a)
  , "case" =: (T.toUpper a, T.toLower a, T.toTitle a, T.toCaseFold a)
  , "justify" =: (T.justifyLeft 9 c a, T.justifyRight 9 c a, T.center 9 c a)
  , "folds" =: (T.foldl (flip (:)) [] a, T.foldl' (flip (:)) [] a, T.foldr (:) [] a, T.any isDigit a, T.all isPrint a, T.elem c a, T.find isUpper a)
  , "scans" =: (T.scanl blend c a, T.scanl1 blend a, T.scanr blend c a, T.scanr1 blend a, T.mapAccumL (\s x -> (x, s)) c a, T.mapAccumR (\s x -> (x, s)) c a)
  , "unfold" =: (T.unfoldr T.uncons a, T.unfoldrN 4 T.uncons a)
  , "slices" =: [(T.take n a, T.drop n a, T.takeEnd n a, T.dropEnd n a, T.splitAt n a, T.chunksOf n a) | n <- [-1, 0, 1, 3, 8, 11, 17, 99]]
  , "spans" =: [(T.takeWhile p a, T.dropWhile p a, T.takeWhileEnd p a, T.dropWhileEnd p a, T.dropAround p a, T.span p a, T.break p a, T.split p a, T.filter p a, T.partition p a) | p <- [isAlpha, (/= c), isSpace]]
  , "strip" =: (T.strip a, T.stripStart a, T.stripEnd a)
  , "groups" =: (T.group a, T.groupBy (<) a, T.inits a, T.tails a)
  , "lines" =: (T.lines a, T.words a, T.unlines [a, b], T.unwords [a, b])
  , "affixes" =: [(T.isPrefixOf p a, T.isSuffixOf p a, T.isInfixOf p a, T.stripPrefix p a, T.stripSuffix p a, shared (T.commonPrefixes (p <> b) a)) | p <- T.empty : map whole parts]
  , "search" =: [(T.breakOn p a, T.breakOnEnd p a, T.breakOnAll p a, T.splitOn p a, T.count p a, T.replace p b a) | p <- map whole parts, not (T.null p)]
  , "empty needle" =: T.splitOn T.empty a
  , "zip" =: (T.zip a b, T.zipWith blend a b)
  , "classes" =: (a == b, a == T.pack (T.unpack a), compare a b, compare a (T.snoc a c), read (show a) == a, printf "%5s" a :: String, stimes 2 a)
  , "utf8" =: (E.encodeUtf8 a, E.decodeUtf8 (E.encodeUtf8 a), E.decodeLatin1 (E.encodeUtf8 a), toLazyByteString (E.encodeUtf8Builder a))
  , "escaped" =: toLazyByteString (E.encodeUtf8BuilderEscaped (P.liftFixedToBounded P.word8HexFixed) a)
  , "utf16" =: (E.encodeUtf16LE a, E.encodeUtf16BE a, E.decodeUtf16LE (E.encodeUtf16LE a), E.decodeUtf16BE (E.encodeUtf16BE a))
  , "utf32" =: (E.encodeUtf32LE a, E.encodeUtf32BE a, E.decodeUtf32LE (E.encodeUtf32LE a), E.decodeUtf32BE (E.encodeUtf32BE a))
  , "damaged" =: [(E.decodeUtf8With lenientDecode bytes, E.decodeUtf8With ignore bytes, either (const Nothing) Just (E.decodeUtf8' bytes)) | n <- [1, 2, 5], let bytes = B.take n (E.encodeUtf8 a) <> B.drop n (E.encodeUtf8 b)]
  , "read" =: [(R.signed R.decimal t `as` (0 :: Int), R.decimal t `as` (0 :: Integer), R.hexadecimal t `as` (0 :: Int), R.double t, R.rational t `as` (0 :: Rational)) | t <- T.chunksOf 5 (T.map numeric a)]
  ]
  where
    blend x y = chr ((3 * ord x + ord y) `mod` 0x2000)
    -- Lazy text 1.2.5 misses a needle of several chunks, and may give an empty common prefix.
    whole = T.pack . T.unpack
    shared found = [parts | Just parts@(prefix, _, _) <- [found], not (T.null prefix)]
    parts = [T.take 2 a, T.drop 3 a, T.take 3 (T.drop 4 a), T.take 1 b, T.pack "aa"]
    numeric x = "0123456789..-+ex" !! (ord x * 7 `mod` 16)
    as result sample = result `asTypeOf` Right (sample, a)
