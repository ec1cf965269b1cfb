-- found-by: heap
-- says: thunk
-- fix: scanl mix ==> scanl' mix
-- removes: residency
import Data.List (scanl')

{-# NOINLINE history #-}
history :: Int -> [Int]
history limit = scanl mix 0 [1 .. limit] -- guilty

-- | Stands for any real work on numbers.
{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003

main :: IO ()
main = getLine >>= \limit -> print (last (history (read limit)))
