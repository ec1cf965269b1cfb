-- For vectors that may hold pairs. Of a pair they need TUPLE(t), which follows from the ELEMENT(a) of
-- its parts except in generic code.

indexed :: (OK(a), TUPLE((Int, a))) => V a -> V (Int, a)
indexed = imap (,)
{-# INLINE indexed #-}

update, unsafeUpdate :: (OK(a), TUPLE((Int, a))) => V a -> V (Int, a) -> V a
update v changes = modify (`M.update` stream changes) v
unsafeUpdate v changes = modify (`M.unsafeUpdate` stream changes) v
{-# INLINE update #-}
{-# INLINE unsafeUpdate #-}

accumulate, unsafeAccumulate :: (OK(a), ELEMENT(b), TUPLE((Int, b))) => (a -> b -> a) -> V a -> V (Int, b) -> V a
accumulate f v changes = modify (\to -> M.accum f to (stream changes)) v
unsafeAccumulate f v changes = modify (\to -> M.unsafeAccum f to (stream changes)) v
{-# INLINE accumulate #-}
{-# INLINE unsafeAccumulate #-}
