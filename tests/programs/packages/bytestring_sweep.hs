-- The functions on strict byte strings, on seeded inputs, as one checksum a line.
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Short as Short
import Data.Char
import Data.List (foldl', transpose)

inputs :: [B.ByteString]
inputs = [B.pack (text size seed) | (size, seed) <- zip (take 60 (cycle [0 .. 11])) [1 ..]]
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
  , ("scans", show (B.scanl1 blend a, B.scanr blend 'a' a, B.scanr1 blend a))
  , ("sort", show (B.sort a))
  , ("unfoldrN", show (B.unfoldrN 4 B.uncons a))
  , ("from the end", show (B.takeWhileEnd isDigit a, B.dropWhileEnd isDigit a, B.spanEnd isDigit a, B.breakEnd isSpace a, B.elemIndexEnd '1' a, B.strip a))
  , ("substrings", show [(B.isInfixOf c a, B.breakSubstring c a) | n <- [0, 1, 2], let c = B.take n b])
  , ("short", show (Short.toShort a <> Short.toShort b, compare (Short.toShort a) (Short.toShort b), Short.unpack (Short.toShort a)))
  ]
  where
    blend x y = chr ((3 * ord x + ord y) `mod` 256)
    swap state c = (c, state)

main :: IO ()
main = mapM_ summary (transpose (zipWith results inputs (drop 7 inputs)))
  where
    summary rows = putStrLn (fst (head rows) ++ " " ++ show (foldl' (\h c -> (h * 31 + ord c) `rem` 1000000007) 7 (concatMap snd rows)))
