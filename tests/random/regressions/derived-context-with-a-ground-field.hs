-- Inferring T1's context proves Ord (T0 (Int, Int)) before T0's context is final.
data T0'P ta = A0'P !ta !Bool | B0'P !(T0'P ta) {-# NOUNPACK #-} !(Maybe Int) {-# UNPACK #-} !ta deriving (Eq, Ord)
instance Observe ta => Observe (T0'P ta) where { view (A0'P x0 x1) = View "A" [Part x0, Part x1]; view (B0'P x0 x1 x2) = View "B" [Part x0, Part x1, Part x2] }
instance Sample ta => Sample (T0'P ta) where { make s = case choose 2 s of { 0 -> A0'P (field 0 s) (field 1 s); 1 -> B0'P (field 0 s) (field 1 s) (field 2 s) } }
data T1'P ta = A1'P ta {-# NOUNPACK #-} !(T0'P (Int, Int)) | B1'P ta {-# UNPACK #-} !ta deriving (Eq, Ord)
instance Observe ta => Observe (T1'P ta) where { view (A1'P x0 x1) = View "A" [Part x0, Part x1]; view (B1'P x0 x1) = View "B" [Part x0, Part x1] }
instance Sample ta => Sample (T1'P ta) where { make s = case choose 2 s of { 0 -> A1'P (field 0 s) (field 1 s); 1 -> B1'P (field 0 s) (field 1 s) } }
test'P :: Seed -> IO ()
test'P seed = do
  attempt (return ())
  attempt (observe ((compare ((case ((sample "@t310" seed) :: (T1'P (Int, Int))) of { (A1'P v299 v300) -> v300; (B1'P ((,) (!v301) v302) (~((,) _ v303))) -> (sample "@t317" seed) }) :: (T0'P (Int, Int))) ((sample "@t469" seed) :: (T0'P (Int, Int)))) :: Ordering))
  attempt (return ())
