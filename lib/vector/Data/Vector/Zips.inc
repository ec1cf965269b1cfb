-- Zipping three to six vectors.

zipWith3 :: (OK(a), OK(b), OK(c), OK(r)) => (a -> b -> c -> r) -> V a -> V b -> V c -> V r
zipWith3 f as bs cs = unstream (B.map f (stream as) `along` bs `along` cs)
{-# INLINE zipWith3 #-}

izipWith3 :: (OK(a), OK(b), OK(c), OK(r)) => (Int -> a -> b -> c -> r) -> V a -> V b -> V c -> V r
izipWith3 f as bs cs = unstream (numbered f as `along` bs `along` cs)
{-# INLINE izipWith3 #-}

zipWith4 ::
  (OK(a), OK(b), OK(c), OK(d), OK(r)) => (a -> b -> c -> d -> r) -> V a -> V b -> V c -> V d -> V r
zipWith4 f as bs cs ds = unstream (B.map f (stream as) `along` bs `along` cs `along` ds)
{-# INLINE zipWith4 #-}

izipWith4 ::
  (OK(a), OK(b), OK(c), OK(d), OK(r)) => (Int -> a -> b -> c -> d -> r) -> V a -> V b -> V c -> V d -> V r
izipWith4 f as bs cs ds = unstream (numbered f as `along` bs `along` cs `along` ds)
{-# INLINE izipWith4 #-}

zipWith5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(r)) => (a -> b -> c -> d -> e -> r) -> V a -> V b -> V c -> V d -> V e -> V r
zipWith5 f as bs cs ds es = unstream (B.map f (stream as) `along` bs `along` cs `along` ds `along` es)
{-# INLINE zipWith5 #-}

izipWith5 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(r)) => (Int -> a -> b -> c -> d -> e -> r) -> V a -> V b -> V c -> V d -> V e -> V r
izipWith5 f as bs cs ds es = unstream (numbered f as `along` bs `along` cs `along` ds `along` es)
{-# INLINE izipWith5 #-}

zipWith6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), OK(r)) => (a -> b -> c -> d -> e -> f -> r) -> V a -> V b -> V c -> V d -> V e -> V f -> V r
zipWith6 f as bs cs ds es fs = unstream (B.map f (stream as) `along` bs `along` cs `along` ds `along` es `along` fs)
{-# INLINE zipWith6 #-}

izipWith6 ::
  (OK(a), OK(b), OK(c), OK(d), OK(e), OK(f), OK(r)) => (Int -> a -> b -> c -> d -> e -> f -> r) -> V a -> V b -> V c -> V d -> V e -> V f -> V r
izipWith6 f as bs cs ds es fs = unstream (numbered f as `along` bs `along` cs `along` ds `along` es `along` fs)
{-# INLINE izipWith6 #-}
