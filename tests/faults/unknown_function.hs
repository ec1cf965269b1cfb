-- found-by: explain
-- says: unknown function `f`
-- says: choose outside the loop
-- fix: integrate (curves !! (steps `mod` 2)) steps ==> if even steps then integrate sin steps else integrate cos steps
integrate :: (Double -> Double) -> Int -> Double
integrate f steps = go 0 0
  where
    go !total i
      | i == steps = total / fromIntegral steps
      | otherwise = go (total + f (fromIntegral i / fromIntegral steps)) (i + 1) -- guilty

{-# NOINLINE curves #-}
curves :: [Double -> Double]
curves = [sin, cos]

main :: IO ()
main = do
  steps <- readLn
  print (integrate (curves !! (steps `mod` 2)) steps)
