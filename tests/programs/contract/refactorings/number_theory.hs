-- args: 1000000
-- max-alloc: 80000
-- Small Integers, ratios of Ints and sized words, in overloaded code.
import Data.Bits
import Data.Int
import Data.List (foldl')
import Data.Ratio
import Data.Word
import System.Environment (getArgs)

extended :: Integral a => a -> a -> (a, a, a)
extended a 0 = (a, 1, 0)
extended a b = case extended b r of (!g, !x, !y) -> let !z = x - q * y in (g, y, z)
  where (q, r) = a `quotRem` b

power :: Integral a => a -> a -> Int -> a
power m !b e
  | e == 0 = 1
  | even e = power m (b * b `mod` m) (e `div` 2)
  | otherwise = b * power m b (e - 1) `mod` m

mix :: (Bits a, Num a) => a -> a -> a
mix h x = (h `rotateL` 5 `xor` x) * 0x27220a95

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (sum [x | i <- [1 .. toInteger n `div` 10], let (_, x, _) = extended i 1000003])
  print (sum [power 1000003 i 12345 | i <- [1 .. fromIntegral n `div` 10 :: Int64]])
  print (foldl' mix 0 [1 .. fromIntegral n :: Word64], foldl' mix 0 (map fromIntegral [1 .. n]) :: Word32)
  print (sum [numerator (i % 360 + 1 % 7) | i <- [1 .. n]])
  print (sum [floor (sqrt (fromIntegral i :: Double)) + truncate (realToFrac (fromIntegral i :: Float) / 3 :: Double) | i <- [1 .. n]] :: Integer)
  print (sum [fromEnum (toEnum (i `mod` 200) > 'a') + fromIntegral (lcm (fromIntegral i :: Word) 12 `mod` 5) | i <- [1 .. n]])
