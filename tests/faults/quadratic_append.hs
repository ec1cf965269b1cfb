-- found-by: profile
-- says: list cell
-- fix: done ++ [mix n n] ==> mix n n : done
-- fix: go done 0 = done ==> go done 0 = reverse done
table :: Int -> [Int]
table = go []
  where
    go done 0 = done
    go done n = go (done ++ [mix n n]) (n - 1) -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (foldl mix 0 (table (read limit `div` 100)))
