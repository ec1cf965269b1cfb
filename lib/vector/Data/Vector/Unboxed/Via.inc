-- Stores the type ELEMENT as the type STORED, in vectors of the kind UNDER and UNDER_MUTABLE.
-- WRAP and WRAP_MUTABLE name the new constructors, and CONTEXT is what the instances need.

newtype instance MVector s (ELEMENT) = WRAP_MUTABLE (UNDER_MUTABLE s (STORED))

newtype instance Vector (ELEMENT) = WRAP (UNDER (STORED))

instance CONTEXT => Unbox (ELEMENT)

instance CONTEXT => M.MVector MVector (ELEMENT) where
  basicLength (WRAP_MUTABLE v) = M.basicLength v
  basicUnsafeSlice i n (WRAP_MUTABLE v) = WRAP_MUTABLE (M.basicUnsafeSlice i n v)
  basicOverlaps (WRAP_MUTABLE v) (WRAP_MUTABLE w) = M.basicOverlaps v w
  basicUnsafeNew n = WRAP_MUTABLE <$> M.basicUnsafeNew n
  basicInitialize (WRAP_MUTABLE v) = M.basicInitialize v
  basicUnsafeRead (WRAP_MUTABLE v) i = (LOAD) <$!> M.basicUnsafeRead v i
  basicUnsafeWrite (WRAP_MUTABLE v) i x = M.basicUnsafeWrite v i ((STORE) x)
  basicUnsafeCopy (WRAP_MUTABLE v) (WRAP_MUTABLE w) = M.basicUnsafeCopy v w
  basicUnsafeMove (WRAP_MUTABLE v) (WRAP_MUTABLE w) = M.basicUnsafeMove v w
  {-# INLINE basicUnsafeRead #-}
  {-# INLINE basicUnsafeWrite #-}

instance CONTEXT => G.Vector Vector (ELEMENT) where
  basicUnsafeFreeze (WRAP_MUTABLE v) = WRAP <$> G.basicUnsafeFreeze v
  basicUnsafeThaw (WRAP v) = WRAP_MUTABLE <$> G.basicUnsafeThaw v
  basicLength (WRAP v) = G.basicLength v
  basicUnsafeSlice i n (WRAP v) = WRAP (G.basicUnsafeSlice i n v)
  basicUnsafeIndexM (WRAP v) i = (LOAD) <$!> G.basicUnsafeIndexM v i
  elemseq _ = seq
  {-# INLINE basicUnsafeIndexM #-}

#undef ELEMENT
#undef WRAP
#undef WRAP_MUTABLE
