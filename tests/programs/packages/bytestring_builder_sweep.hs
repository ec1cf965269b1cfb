-- The encodings and strategies of builders on seeded inputs, as one checksum a line; and their laziness.
import qualified Data.ByteString.Char8 as B
import Data.ByteString.Builder
import Data.ByteString.Builder.Extra
import Data.ByteString.Builder.Prim ((>$<), (>*<))
import qualified Data.ByteString.Builder.Prim as P
import qualified Data.ByteString.Lazy.Char8 as L
import qualified Data.ByteString.Short as Short
import Data.List (transpose)
import System.IO (IOMode (..), withFile)

results :: Int -> [(String, Builder)]
results n =
  [ ("bytes", int8 (cast n) <> word8 (cast n) <> char7 c <> char8 c <> charUtf8 c <> string7 s <> string8 s <> stringUtf8 s)
  , ("big-endian", mconcat [int16BE (cast n), int32BE (cast n), int64BE (cast n), word16BE (cast n), word32BE (cast n), word64BE (cast n), floatBE (cast n), doubleBE x])
  , ("little-endian", mconcat [int16LE (cast n), int32LE (cast n), int64LE (cast n), word16LE (cast n), word32LE (cast n), word64LE (cast n), floatLE (cast n), doubleLE x])
  , ("host", mconcat [intHost n, int16Host (cast n), int32Host (cast n), int64Host (cast n), wordHost (cast n), word16Host (cast n), word32Host (cast n), word64Host (cast n), doubleHost x])
  , ("signed", mconcat [intDec n, int8Dec (cast n), int16Dec (cast n), int32Dec (cast n), int64Dec (cast n), integerDec (cast n), integerDec (cast n ^ 3), doubleDec x, floatDec (realToFrac x)])
  , ("unsigned", mconcat [wordDec (cast n), word8Dec (cast n), word16Dec (cast n), word32Dec (cast n), word64Dec (cast n)])
  , ("hex", mconcat [wordHex (cast n), word8Hex (cast n), word16Hex (cast n), word32Hex (cast n), word64Hex (cast n), byteStringHex b, lazyByteStringHex l])
  , ("fixed hex", mconcat [int8HexFixed (cast n), int16HexFixed (cast n), int32HexFixed (cast n), int64HexFixed (cast n), word16HexFixed (cast n), word64HexFixed (cast n), doubleHexFixed x, floatHexFixed (cast n)])
  , ("strings", mconcat [byteString b, lazyByteString l, shortByteString (Short.toShort b), byteStringCopy b, byteStringInsert b, flush, byteStringThreshold 9 b, lazyByteStringThreshold 9 l])
  , ("nested", foldl (<>) mempty (replicate (n `mod` 500) (intDec n <> byteString b)))
  , ("prims", P.primMapListBounded quoted s <> P.primMapByteStringFixed P.word8HexFixed b <> P.primUnfoldrFixed P.char8 B.uncons b <> P.primBounded (P.eitherB P.intDec P.emptyB) (Left n))
  , ("strategies", mconcat [lazyByteString (toLazyByteStringWith (how 7 33) l (foldMap intDec [n .. n + 9])) | how <- [safeStrategy, untrimmedStrategy]])
  ]
  where
    cast :: (Integral a, Num b) => a -> b
    cast = fromIntegral
    c = toEnum (n `mod` 0x80 + [0, 0x80, 0x1000, 0x10000] !! (n `mod` 4))
    s = c : show n ++ "\""
    x = cast n / 7
    b = B.pack s
    l = L.fromChunks [b, B.replicate (n `mod` 9000) 'x']
    quoted = P.condB (== '"') (P.liftFixedToBounded ((\q -> ('\\', q)) >$< P.char7 >*< P.char7)) P.charUtf8

main :: IO ()
main = do
  let seeds = [0, -1, minBound, 10 ^ 18] ++ [s `div` 7 ^ (s `mod` 22) | s <- take 30 (iterate (\s -> s * 6364136223846793005 + 1) 1)]
      summary rows = putStrLn (fst (head rows) ++ " " ++ show (L.foldl' (\h c -> (h * 31 + fromEnum c) `rem` 1000000007) 7 (toLazyByteString (foldMap snd rows))))
  mapM_ summary (transpose (map results seeds))
  print (L.take 20 (toLazyByteString (foldMap intDec [1 ..])))
  print (L.take 2 (toLazyByteString (string7 "ok" <> flush <> undefined)))
  withFile "out" WriteMode (\h -> hPutBuilder h (foldMap (foldMap snd . results) seeds))
  L.readFile "out" >>= print . (== toLazyByteString (foldMap (foldMap snd . results) seeds))
