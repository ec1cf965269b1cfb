-- The functions on lazy byte strings, on seeded inputs in several chunks, as one checksum a line.
import Data.ByteString.Builder
import qualified Data.ByteString.Lazy.Char8 as B
import Data.Char
import Data.List (foldl', transpose)

inputs :: [B.ByteString]
inputs = [B.concat (map B.pack [take 1 t, take 3 (drop 1 t), drop 4 t]) | (size, seed) <- zip (take 60 (cycle [0 .. 11])) [1 ..], let t = text size seed]
  where
    text size seed = take size ["112 \n-ab\160" !! (s `div` 65536 `mod` 9) | s <- tail (iterate (\s -> (s * 1103515245 + 12345) `mod` 2147483648) seed)]

results :: B.ByteString -> B.ByteString -> [(String, String)]
results a b =
  [ ("cons", show (B.cons 'x' a))
  , ("snoc", show (B.snoc a 'x'))
  , ("ends", show (B.uncons a, B.unsnoc a, B.length a, B.null a))
  , ("order", show (compare a b, a == b, a <> b))
  , ("map", show (B.map succ a))
  , ("reverse", show (B.reverse a))
  , ("intersperse", show (B.intersperse ',' a))
  , ("intercalate", show (B.intercalate b [a, a]))
  , ("transpose", show (B.transpose [a, b]))
  , ("folds", show (B.foldl (flip (:)) [] a, B.foldl' (flip (:)) [] a, B.foldr (:) [] a))
  , ("nonempty", if B.null a then "" else show (B.head a, B.last a, B.tail a, B.init a, B.maximum a, B.minimum a, B.foldl1 blend a, B.foldr1 blend a, B.index a (B.length a - 1)))
  , ("concatMap", show (B.concatMap (B.replicate 2) a))
  , ("tests", show (B.any isDigit a, B.all isDigit a, B.elem ' ' a, B.count '1' a))
  , ("scanl", show (B.scanl blend 'a' a))
  , ("mapAccum", show (B.mapAccumL swap 'z' a, B.mapAccumR swap 'z' a))
  , ("slices", show [(B.take n a, B.drop n a, B.splitAt n a) | n <- [-1, 0, 2, 5, 99]])
  , ("spans", show (B.takeWhile isDigit a, B.dropWhile isDigit a, B.span isDigit a, B.break isSpace a))
  , ("groups", show (B.group a, B.groupBy (<) a))
  , ("inits", show (B.inits a, B.tails a))
  , ("split", show (B.split ' ' a, B.splitWith isSpace a))
  , ("affixes", show [(B.isPrefixOf c a, B.isSuffixOf c a, B.stripPrefix c a, B.stripSuffix c a) | c <- [B.take 3 a, B.drop 3 a, B.take 1 b]])
  , ("search", show (B.find isDigit a, B.filter isDigit a, B.partition isDigit a, B.elemIndex '1' a, B.elemIndices '1' a, B.findIndex isSpace a, B.findIndices isSpace a))
  , ("zip", show (B.zip a b, B.zipWith blend a b))
  , ("lines", show (B.lines a, B.words a, B.unlines [a, b], B.unwords [a, b]))
  , ("numbers", show (B.readInt a, B.readInteger (a <> B.replicate 30 '7' <> b)))
  , ("unfoldr", show (B.unfoldr B.uncons a))
  , ("endless", show (B.take 5 (B.iterate succ 'a'), B.take 30 (B.cycle (B.cons' 'x' a)), B.take 2 (B.repeat 'r')))
  , ("builder", let n = 37 ^ B.length a - 99 in show (toLazyByteString (lazyByteString a <> intDec n <> wordHex (fromIntegral n) <> int32BE (fromIntegral n) <> word16LE (fromIntegral n) <> int64HexFixed (fromIntegral n) <> lazyByteStringHex b <> stringUtf8 "é€😀")))
  ]
  where
    blend x y = chr ((3 * ord x + ord y) `mod` 256)
    swap state c = (c, state)

main :: IO ()
main = mapM_ summary (transpose (zipWith results inputs (drop 7 inputs)))
  where
    summary rows = putStrLn (fst (head rows) ++ " " ++ show (foldl' (\h c -> (h * 31 + ord c) `rem` 1000000007) 7 (concatMap snd rows)))
