-- The instances of vectors that hold no thunks.

#include "Data/Vector/Instances.inc"

instance NFData (Vector a) where
  rnf = rwhnf

instance NFData1 Vector where
  liftRnf _ = rwhnf

instance NFData (MVector s a) where
  rnf = rwhnf

instance NFData1 (MVector s) where
  liftRnf _ = rwhnf
