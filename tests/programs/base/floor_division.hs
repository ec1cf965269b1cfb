-- Division that rounds down, by constants that become shifts and masks, and by unknown divisors.
import Data.Word (Word)

{-# NOINLINE samples #-}
samples :: [Int]
samples = [minBound, minBound + 1, -17, -16, -1, 0, 1, 15, 16, maxBound]

main :: IO ()
main = do
  print [(x `div` 16, x `mod` 16, x `divMod` 1, x `div` 4611686018427387904) | x <- samples]
  print [(x `divMod` 10, x `divMod` (-8), x `quotRem` 8) | x <- samples]
  print [(fromIntegral x :: Word) `quotRem` 32 | x <- samples]
  print [(x `div` y, x `mod` y) | x <- samples, y <- samples, y /= 0, y /= -1]
