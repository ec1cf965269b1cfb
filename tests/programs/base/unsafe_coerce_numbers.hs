-- Between number types, `unsafeCoerce` keeps the bits.
module Main (main) where

import Data.Int
import Data.Word
import Unsafe.Coerce

bits :: Double -> Word64
bits = unsafeCoerce

main :: IO ()
main = do
  print (map bits [3.5, -0.0], unsafeCoerce (0x4009000000000000 :: Word64) :: Double)
  print (unsafeCoerce (-1 :: Int) :: Word, unsafeCoerce (7 :: Word) :: Int, unsafeCoerce (minBound :: Int) :: Int64)
  print (unsafeCoerce (65 :: Int) :: Char, unsafeCoerce (0x40600000 :: Word32) :: Float)
