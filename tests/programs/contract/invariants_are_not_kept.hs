-- args: +RTS -M48m -RTS
-- Sharing these lists between their uses would keep hundreds of megabytes alive.
import Data.List (foldl')

countFrom :: Int -> [Int]
countFrom n = n : countFrom (n + 1)
{-# NOINLINE countFrom #-}

total :: Int -> [Int] -> Int
total count = foldl' (+) 0 . take count
{-# NOINLINE total #-}

closed :: Int -> Int
closed count = total count (countFrom 1)
{-# NOINLINE closed #-}

-- The short uses make the list worth sharing, and the long one must still be streamed.
counts :: [Int]
counts = [10, 10, 10, 10000000, 10, 10000000]

totals :: Int -> [Int]
totals start = [total count (countFrom start) | count <- counts]
{-# NOINLINE totals #-}

main :: IO ()
main = print (map closed counts) >> print (totals 5)
