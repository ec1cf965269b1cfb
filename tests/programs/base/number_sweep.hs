-- Every operation of the number types on awkward values, summed up in one checksum a line.
import Control.Exception
import Data.Bits
import Data.Char
import Data.Int
import Data.List (foldl')
import Data.Ratio
import Data.Word
import GHC.Float
import Numeric
import Numeric.Natural
import System.IO.Unsafe

check :: Show a => String -> [a] -> IO ()
check name results = putStrLn (name ++ " " ++ show (foldl' mix 7 (concatMap text results)))
  where
    mix h c = (h * 31 + ord c) `rem` 1000000007
    text x = unsafePerformIO ((let s = show x in s <$ evaluate (length s)) `catch` \e -> return (show (e :: ArithException)))

integers :: [Integer]
integers = [s * (2 ^ p + d) | s <- [1, -1], p <- [0, 31, 62, 63, 64, 128 :: Int], d <- [-1, 0, 1]] ++ [3 ^ 200, -(7 ^ 900)]

integral :: (Integral a, Bits a, Show a) => String -> [a] -> IO ()
integral name xs = do
  let pairs = [(x, y) | x <- xs, y <- xs]
  mapM_ (\(op, f) -> check (name ++ op) (map (uncurry f) pairs))
    [("+", (+)), ("-", (-)), ("*", (*)), (" quot", quot), (" rem", rem), (" div", div), (" mod", mod), (" gcd", gcd), ("&", (.&.)), ("|", (.|.)), (" xor", xor)]
  check (name ++ " quotRem") [quotRem x y | (x, y) <- pairs]
  check (name ++ " divMod") [divMod x y | (x, y) <- pairs]
  check (name ++ " compare") [(compare x y, x == y, x < y) | (x, y) <- pairs]
  check (name ++ " shift") [(shift x n, rotate x n, testBit x (abs n)) | x <- xs, n <- [-200, -64, -63, -7, 0, 1, 9, 63, 64, 65]]
  check (name ++ " unary") [(abs x, signum x, popCount x, toInteger x, fromIntegral x :: Word, toIntegralSized x :: Maybe Int16) | x <- xs]

finite :: (Integral a, FiniteBits a, Bounded a, Show a) => String -> a -> IO ()
finite name zero = do
  let xs = [minBound, maxBound, zero] ++ map fromInteger (take 24 integers)
  integral name xs
  check (name ++ " finite") [(countLeadingZeros x, countTrailingZeros x, complement x, take 3 [x ..], take 3 [x, 1 ..]) | x <- xs]

randoms :: [Word64]
randoms = take 300 (iterate (\s -> s * 6364136223846793005 + 1442695040888963407) 1)

floating :: (RealFloat a, Show a, Read a) => String -> [a] -> IO ()
floating name xs = do
  check (name ++ " show") (map Just xs)
  check (name ++ " read") [read (show x) `asTypeOf` x | x <- xs]
  check (name ++ " parts") [(decodeFloat x, exponent x, significand x, scaleFloat 40 x, isDenormalized x) | x <- xs]
  check (name ++ " whole") [(truncate x + 0 :: Integer, round x + 0 :: Integer, floor x + 0 :: Integer, ceiling x + 0 :: Integer) | x <- xs]
  check (name ++ " ratio") [(toRational x, fromRational (toRational x * (2 % 3)) `asTypeOf` x) | x <- xs]
  check (name ++ " digits") [floatToDigits base (abs x) | x <- take 60 xs, base <- [2, 10, 16]]
  check (name ++ " formats") [f d x "" | x <- xs, f <- [showEFloat, showFFloat, showGFloat, showFFloatAlt], d <- [Nothing, Just 0, Just 2]]
  check (name ++ " hex") [showHFloat x "" | x <- xs]
  check (name ++ " atan2") [atan2 x y | x <- take 12 xs, y <- take 12 xs]

main :: IO ()
main = do
  integral "Integer" integers
  integral "Natural" [fromInteger n :: Natural | n <- integers, n >= 0]
  check "Integer text" [(read (show n) == n, fromInteger n :: Double, complement n) | n <- integers]
  finite "Int8" (0 :: Int8) >> finite "Int32" (0 :: Int32) >> finite "Int64" (0 :: Int64)
  finite "Word16" (0 :: Word16) >> finite "Word64" (0 :: Word64)
  let plain :: RealFloat a => [a]
      plain = [0, -0, 1, -1, 0.5, 2.5, -3.5, 0.05, 0.125, 9.995, 1e7, 1e-2, 1e23, 123456.789]
  floating "Double" (plain ++ 5e-324 : filter (not . isNaN) (map castWord64ToDouble randoms))
  floating "Float" (plain ++ filter (not . isNaN) (map (castWord32ToFloat . fromIntegral . (`shiftR` 32)) randoms))
  check "Char" [(generalCategory c, isAlpha c, isAlphaNum c, isSpace c, isPrint c, isUpper c, toUpper c, toLower c, toTitle c) | c <- ['\0' .. '\x17F'] ++ ['\x1C4' .. '\x1CC']]
