-- Only the second field of the pair diverges, so the case that selects it must stay.
test'P :: Seed -> IO ()
test'P seed = do
  attempt (return ())
  attempt (((atomicModifyIORef ((case ((sample "@t199" seed) :: (Word64 -> Bool)) of { v192 -> (snd ((let { x208 = v192 (0 :: Word64) } in (x208 `seq` ((,) ((,) False 0) undefined))) :: ((Bool, Int), (IORef Char)))); v193 -> undefined; v194 -> undefined }) :: (IORef Char)) (\x172 -> (('a' :: Char), (0 :: Int)))) :: (IO Int)) >>= observe)
