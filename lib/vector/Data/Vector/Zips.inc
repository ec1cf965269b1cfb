-- Zipping three to six vectors.

zipWith3 :: (OK(a), OK(b), OK(c), OK(r)) => (a -> b -> c -> r) -> V a -> V b -> V c -> V r
zipWith3 f as bs cs = unstream (S.map f (stream as) `along` bs `along` cs)
{-# INLINE zipWith3 #-}

izipWith3 :: (OK(a), OK(b), OK(c), OK(r)) => (Int -> a -> b -> c -> r) -> V a -> V b -> V c -> V r
izipWith3 f as bs cs = unstream (numbered f as `along` bs `along` cs)
{-# INLINE izipWith3 #-}

zip3 :: (OK(a), OK(b), OK(c), TUPLE((a, b, c))) => V a -> V b -> V c -> V (a, b, c)
zip3 = zipWith3 (,,)
{-# INLINE zip3 #-}

unzip3 :: (OK(a), OK(b), OK(c), TUPLE((a, b, c))) => V (a, b, c) -> (V a, V b, V c)
unzip3 v =
  ( map (\(x, _, _) -> x) v,
    map (\(_, x, _) -> x) v,
    map (\(_, _, x) -> x) v )
{-# INLINE unzip3 #-}

zipWith4 ::
  (OK(a), OK(b), OK(c), OK(d), OK(r)) => (a -> b -> c -> d -> r) -> V a -> V b -> V c -> V d -> V r
zipWith4 f as bs cs ds = unstream (S.map f (stream as) `along` bs `along` cs `along` ds)
{-# INLINE zipWith4 #-}

izipWith4 ::
  (OK(a), OK(b), OK(c), OK(d), OK(r)) => (Int -> a -> b -> c -> d -> r) -> V a -> V b -> V c -> V d -> V r
izipWith4 f as bs cs ds = unstream (numbered f as `along` bs `along` cs `along` ds)
{-# INLINE izipWith4 #-}

zip4 ::
  (OK(a), OK(b), OK(c), OK(d), TUPLE((a, b, c, d))) => V a -> V b -> V c -> V d -> V (a, b, c, d)
zip4 = zipWith4 (,,,)
{-# INLINE zip4 #-}

unzip4 ::
  (OK(a), OK(b), OK(c), OK(d), TUPLE((a, b, c, d))) => V (a, b, c, d) -> (V a, V b, V c, V d)
unzip4 v =
  ( map (\(x, _, _, _) -> x) v,
    map (\(_, x, _, _) -> x) v,
    map (\(_, _, x, _) -> x) v,
    map (\(_, _, _, x) -> x) v )
{-# INLINE unzip4 #-}

zipWith5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(r)) => (a -> b -> c -> d -> e -> r) -> V a -> V b -> V c -> V d -> V e -> V r
zipWith5 f as bs cs ds es = unstream (S.map f (stream as) `along` bs `along` cs `along` ds `along` es)
{-# INLINE zipWith5 #-}

izipWith5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(r)) => (Int -> a -> b -> c -> d -> e -> r) -> V a -> V b -> V c -> V d -> V e -> V r
izipWith5 f as bs cs ds es = unstream (numbered f as `along` bs `along` cs `along` ds `along` es)
{-# INLINE izipWith5 #-}

zip5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), TUPLE((a, b, c, d, e))) => V a -> V b -> V c -> V d -> V e -> V (a, b, c, d, e)
zip5 = zipWith5 (,,,,)
{-# INLINE zip5 #-}

unzip5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), TUPLE((a, b, c, d, e))) => V (a, b, c, d, e) -> (V a, V b, V c, V d, V e)
unzip5 v =
  ( map (\(x, _, _, _, _) -> x) v,
    map (\(_, x, _, _, _) -> x) v,
    map (\(_, _, x, _, _) -> x) v,
    map (\(_, _, _, x, _) -> x) v,
    map (\(_, _, _, _, x) -> x) v )
{-# INLINE unzip5 #-}

zipWith6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), OK(r)) => (a -> b -> c -> d -> e -> f -> r) -> V a -> V b -> V c -> V d -> V e -> V f -> V r
zipWith6 f as bs cs ds es fs = unstream (S.map f (stream as) `along` bs `along` cs `along` ds `along` es `along` fs)
{-# INLINE zipWith6 #-}

izipWith6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), OK(r)) => (Int -> a -> b -> c -> d -> e -> f -> r) -> V a -> V b -> V c -> V d -> V e -> V f -> V r
izipWith6 f as bs cs ds es fs = unstream (numbered f as `along` bs `along` cs `along` ds `along` es `along` fs)
{-# INLINE izipWith6 #-}

zip6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), TUPLE((a, b, c, d, e, f))) => V a -> V b -> V c -> V d -> V e -> V f -> V (a, b, c, d, e, f)
zip6 = zipWith6 (,,,,,)
{-# INLINE zip6 #-}

unzip6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), TUPLE((a, b, c, d, e, f))) => V (a, b, c, d, e, f) -> (V a, V b, V c, V d, V e, V f)
unzip6 v =
  ( map (\(x, _, _, _, _, _) -> x) v,
    map (\(_, x, _, _, _, _) -> x) v,
    map (\(_, _, x, _, _, _) -> x) v,
    map (\(_, _, _, x, _, _) -> x) v,
    map (\(_, _, _, _, x, _) -> x) v,
    map (\(_, _, _, _, _, x) -> x) v )
{-# INLINE unzip6 #-}
