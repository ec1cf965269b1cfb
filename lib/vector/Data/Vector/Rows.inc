-- For vectors that may hold anything: tuples, which are zipped and unzipped by copying, and actions.

zip :: (OK(a), OK(b), TUPLE((a, b))) => V a -> V b -> V (a, b)
zip = zipWith (,)
{-# INLINE zip #-}

unzip :: (OK(a), OK(b), TUPLE((a, b))) => V (a, b) -> (V a, V b)
unzip v = (map fst v, map snd v)
{-# INLINE unzip #-}

zip3 :: (OK(a), OK(b), OK(c), TUPLE((a, b, c))) => V a -> V b -> V c -> V (a, b, c)
zip3 = zipWith3 (,,)
{-# INLINE zip3 #-}

unzip3 :: (OK(a), OK(b), OK(c), TUPLE((a, b, c))) => V (a, b, c) -> (V a, V b, V c)
unzip3 v =
  ( map (\(x, _, _) -> x) v,
    map (\(_, x, _) -> x) v,
    map (\(_, _, x) -> x) v )
{-# INLINE unzip3 #-}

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

sequence :: (Monad m, OK(a), OK(m a)) => V (m a) -> m (V a)
sequence = mapM id
{-# INLINE sequence #-}

sequence_ :: (Monad m, OK(m a)) => V (m a) -> m ()
sequence_ = mapM_ id
{-# INLINE sequence_ #-}
