import System.Environment

steps :: Int -> Int
steps 1 = 0
steps n
  | even n = 1 + steps (n `quot` 2)
  | otherwise = 1 + steps (3 * n + 1)

main :: IO ()
main = getArgs >>= print . steps . (+ 27) . length
