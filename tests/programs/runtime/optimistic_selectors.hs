-- Thunks are computed early where their inputs are evaluated, also through chains and cycles of
-- selector thunks, and never where that could fail.
import Data.List (foldl')

{-# NOINLINE tagged #-}
tagged :: (Int, Int) -> Maybe Int
tagged pair = Just (fst pair + snd pair)

{-# NOINLINE knot #-}
knot :: Int -> (Int, Int)
knot n = let (a, b) = swap (b, a) in (if n > 0 then a else n, b)

{-# NOINLINE swap #-}
swap :: (a, b) -> (b, a)
swap ~(a, b) = (b, a)

{-# NOINLINE pieces #-}
pieces :: [Int] -> [[Int]]
pieces [] = []
pieces xs = let (front, back) = break (\x -> x `mod` 1000 == 0) xs in front : pieces (drop 1 back)

{-# NOINLINE withRest #-}
withRest :: [Int] -> [Int] -> [(Int, Bool)]
withRest [] _ = []
withRest (x : xs) rest = (x, null rest) : withRest xs rest

main :: IO ()
main = do
  print (length [() | Just _ <- map tagged [undefined, (undefined, 1), knot 1, (1, 2)]])
  print (foldl' (+) 0 (map length (pieces [1 .. 200000])))
  let (front, back) = span (< 300000) [1 ..]
  print (foldl' (\total (x, _) -> total + x) 0 (withRest front back), take 2 back)
  print (take 3 (map (* 2) (1 : 2 : 3 : undefined)) ++ take 1 ([4] ++ error "never") :: [Int])
