-- Renders seeded random documents in every mode and at several widths.
import Data.Char (ord)
import Data.List (foldl')
import Prelude hiding ((<>))
import qualified Text.PrettyPrint.Annotated.HughesPJ as A
import Text.PrettyPrint.HughesPJClass

next :: Int -> Int
next seed = (seed * 1103515245 + 12345) `mod` 2147483648

document :: Int -> Int -> Doc
document depth seed
  | depth == 0 = if pick 7 == 0 then empty else text (take (1 + pick 6) (show seed))
  | otherwise = case pick 14 of
      0 -> part 1 <> part 2
      1 -> part 1 <+> part 2
      2 -> part 1 $$ part 2
      3 -> part 1 $+$ part 2
      4 -> nest (pick 9) (part 1)
      5 -> hang (part 1) 2 (part 2)
      6 -> parens (part 1)
      n -> ([hcat, hsep, vcat, sep, cat, fsep, fcat] !! (n - 7)) (map part [1 .. pick 5])
  where
    pick n = (seed `div` 256) `mod` n
    part k = document (depth - 1) (next (next (seed + k * 7919)))

digest :: String -> Int
digest = foldl' (\h c -> (h * 31 + ord c) `mod` 1000003) 0

main :: IO ()
main = do
  let documents = [document (1 + k `mod` 4) (next (next k)) | k <- [1 .. 600]]
  sequence_
    [ print (how, page, digest (concatMap (renderStyle (Style how page 1.5)) documents))
    | how <- [PageMode, ZigZagMode, LeftMode, OneLineMode], page <- [12, 30, 80] ]
  print (length (filter isEmpty documents))
  putStrLn (take 12 (render (vcat (map int [1 ..]))))
  putStrLn (prettyShow (Just (Left 1 :: Either Int ()), "text", [1.5 :: Double, 2 .. 20]))
  let marked = A.text "a" A.<+> A.annotate 'x' (A.text "b" A.$$ A.annotate 'y' (A.text "cd"))
  print (A.renderSpans marked)
  putStrLn (A.renderDecorated (\c -> ['<', c]) (\c -> [c, '>']) marked)
