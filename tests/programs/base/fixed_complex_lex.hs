-- Data.Fixed, complex functions, Data.Version and corners of the lexer.
import Data.Char
import Data.Complex
import Data.Fixed
import Data.Version
import Text.ParserCombinators.ReadP
import Text.Printf
import Text.Read (readMaybe)

main :: IO ()
main = do
  print (3.14159 :: Centi, Just (-0.001 :: Milli), 1 / 3 :: Pico, 2.5 * 2.5 :: Deci, 7 :: Uni, [1, 1.5 .. 2.5 :: Deci])
  print (showFixed True (1.5 :: Micro), showFixed True (2 :: Nano), read "-1.239" :: Centi, properFraction (-2.75 :: Centi) :: (Int, Centi))
  let rounded (x :+ y) = printf "%.9f %.9f" x (y :: Double) :: String
  mapM_ (\z -> putStrLn (unwords [rounded (f z) | f <- [sqrt, exp, log, sin, tan, tanh, asin, acos, atan, asinh, acosh, atanh, (** z), recip, signum]]))
    [0.3 :+ 0.4, (-2) :+ 1, 3 :+ (-5)]
  print (read "1 :+ (-2)" :: Complex Double, traverse Just (1 :+ 2 :: Complex Int))
  print (map (showVersion . fst) (readP_to_S parseVersion "1.20.3-rc"), makeVersion [1] < makeVersion [1, 0])
  mapM_ (print . lex) ["0x1fg", "0xg", "'\\SOH'x", "'''", "..a", "1.e", "1e+", "2e-3x", "a'b.c", "\"a\\ \\b\"", "_a", "`a", "→x", " ", "\"open"]
  print (lexLitChar "\\SO\\&Hx", readLitChar "\\^Ax", readLitChar "\\1114112", lexLitChar "\\\\&")
  print (map readMaybe ["1e3", "1.0", "- 1", "0o17", "((2))", "99999999999999999999"] :: [Maybe Int])
  print (map readMaybe ["1e1000000000", "1e-1000000000", "-NaN", "0x10", "2.4703282292062328e-324"] :: [Maybe Double])
  print (readP_to_S (gather (sepBy (munch1 isDigit) (char ','))) "1,23x", readP_to_S (manyTill get (string "--")) "a--b--")
  printf "%#x %#o %#b %.5d %08.3d %+ d %c %5.2s|%-05d|%05s|%*d|\n" (255 :: Int) (8 :: Int) (5 :: Int) (-42 :: Int) (42 :: Int) (1 :: Int) (65 :: Int) "hello" (3 :: Int) "a" (-4 :: Int) (1 :: Int)
  printf "%G %#.0f %.0e %v %+f %08.2f\n" (1e-9 :: Double) (2 :: Double) (25 :: Double) (1.5 :: Double) (1 / 0 :: Double) (-0 :: Double)
