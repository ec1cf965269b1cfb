-- Zipping and unzipping in constant time: an unboxed vector of tuples is a tuple of vectors. COLUMNS is
-- the type of vectors, and JOIN2 to JOIN6 are its constructors.

zip :: (Unbox a, Unbox b) => COLUMNS a -> COLUMNS b -> COLUMNS (a, b)
zip as bs = let n = min (length as) (length bs) in JOIN2 n (unsafeSlice 0 n as) (unsafeSlice 0 n bs)
{-# INLINE [1] zip #-}

unzip :: (Unbox a, Unbox b) => COLUMNS (a, b) -> (COLUMNS a, COLUMNS b)
unzip (JOIN2 _ as bs) = (as, bs)
{-# INLINE unzip #-}

zip3 :: (Unbox a, Unbox b, Unbox c) => COLUMNS a -> COLUMNS b -> COLUMNS c -> COLUMNS (a, b, c)
zip3 as bs cs = JOIN3 (zip as (zip bs cs))
{-# INLINE zip3 #-}

unzip3 :: (Unbox a, Unbox b, Unbox c) => COLUMNS (a, b, c) -> (COLUMNS a, COLUMNS b, COLUMNS c)
unzip3 (JOIN3 (JOIN2 _ as rest)) = case unzip rest of (bs, cs) -> (as, bs, cs)
{-# INLINE unzip3 #-}

zip4
  :: (Unbox a, Unbox b, Unbox c, Unbox d) => COLUMNS a -> COLUMNS b -> COLUMNS c -> COLUMNS d -> COLUMNS (a, b, c, d)
zip4 as bs cs ds = JOIN4 (zip as (zip3 bs cs ds))
{-# INLINE zip4 #-}

unzip4
  :: (Unbox a, Unbox b, Unbox c, Unbox d) => COLUMNS (a, b, c, d) -> (COLUMNS a, COLUMNS b, COLUMNS c, COLUMNS d)
unzip4 (JOIN4 (JOIN2 _ as rest)) = case unzip3 rest of (bs, cs, ds) -> (as, bs, cs, ds)
{-# INLINE unzip4 #-}

zip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => COLUMNS a -> COLUMNS b -> COLUMNS c -> COLUMNS d -> COLUMNS e -> COLUMNS (a, b, c, d, e)
zip5 as bs cs ds es = JOIN5 (zip as (zip4 bs cs ds es))
{-# INLINE zip5 #-}

unzip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => COLUMNS (a, b, c, d, e) -> (COLUMNS a, COLUMNS b, COLUMNS c, COLUMNS d, COLUMNS e)
unzip5 (JOIN5 (JOIN2 _ as rest)) = case unzip4 rest of (bs, cs, ds, es) -> (as, bs, cs, ds, es)
{-# INLINE unzip5 #-}

zip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => COLUMNS a -> COLUMNS b -> COLUMNS c -> COLUMNS d -> COLUMNS e -> COLUMNS f -> COLUMNS (a, b, c, d, e, f)
zip6 as bs cs ds es fs = JOIN6 (zip as (zip5 bs cs ds es fs))
{-# INLINE zip6 #-}

unzip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => COLUMNS (a, b, c, d, e, f) -> (COLUMNS a, COLUMNS b, COLUMNS c, COLUMNS d, COLUMNS e, COLUMNS f)
unzip6 (JOIN6 (JOIN2 _ as rest)) = case unzip5 rest of (bs, cs, ds, es, fs) -> (as, bs, cs, ds, es, fs)
{-# INLINE unzip6 #-}
