-- The instances for the type ELEMENT, whose vectors are the newtypes WRAP and WRAP_MUTABLE. LOAD and
-- STORE convert from and to what those hold, and CONTEXT is what the instances need.

instance CONTEXT => Unbox (ELEMENT)

instance CONTEXT => M.MVector MVector (ELEMENT) where
  basicLength (WRAP_MUTABLE v) = M.basicLength v
  basicUnsafeSlice i n (WRAP_MUTABLE v) = WRAP_MUTABLE (M.basicUnsafeSlice i n v)
  basicOverlaps (WRAP_MUTABLE v) (WRAP_MUTABLE w) = M.basicOverlaps v w
  basicUnsafeNew n = WRAP_MUTABLE <$> M.basicUnsafeNew n
  basicInitialize (WRAP_MUTABLE v) = M.basicInitialize v
  basicUnsafeRead (WRAP_MUTABLE v) i = (LOAD) <$!> M.basicUnsafeRead v i
  basicUnsafeWrite (WRAP_MUTABLE v) i x = M.basicUnsafeWrite v i ((STORE) x)
  basicSet (WRAP_MUTABLE v) x = M.basicSet v ((STORE) x)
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
#undef CONTEXT
#undef LOAD
#undef STORE
