-- found-by: explain
-- says: line 8 returns without using `acc`
-- says: `!acc`
-- fix: checksum limit acc i ==> checksum limit !acc i
checksum :: Int -> Int -> Int -> Int
checksum limit acc i
  | i == limit = acc
  | i < 0 = 0
  | otherwise = checksum limit (mix acc i) (i + 1) -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (checksum (read limit) 0 0)
