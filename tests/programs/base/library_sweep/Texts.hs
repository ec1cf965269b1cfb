-- Characters, showing and reading, parsers, printf and options.
module Texts (main) where

import Data.Char
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import Data.Int
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid
import Data.Ord
import Data.Ratio
import Data.Version
import Numeric
import Sweep
import System.Console.GetOpt
import Text.ParserCombinators.ReadP
import Text.Printf
import Text.Read (Lexeme, readEither)

-- Text that is often nearly a value.
newtype Source = Source String

instance Input Source where
  whole s = Source (concat [among pieces (s # k) | k <- [0 .. below 4 s]])
    where
      pieces = [" ", " ", "-", "-", "(", ")", "(-", "[", "]", ",", "\"", "'", "%", ".", "..", "=", "_", "`"]
        ++ words "0 1 7 42 007 1.5 2e3 1e-2 e E+1 0x1F 0o7 0b1 x a' Just True NaN Infinity 'a' '\\n' \"a\" \\SOH \\1234 \\& \\^A \\x41 A.b \955 ()"

-- A directive of printf without its letter.
newtype Directive = Directive String

instance Input Directive where
  whole s = Directive ('%' : concat (zipWith among [flags, flags, ["", "", "1", "7", "12"], ["", "", ".", ".0", ".2", ".9"]] (map (s #) [0 ..])))
    where
      flags = ["", "", "", "-", "+", " ", "0", "#"]

formats :: (Input a, PrintfArg a) => String -> [String] -> a -> IO ()
formats name letters sample = mapM_ directive letters
  where
    directive letter = sweep ("printf " ++ name ++ " " ++ letter) $ \(Directive start) x ->
      Shown (printf (start ++ letter) (x `asTypeOf` sample))

-- A character of the planes that have not changed for a long time.
newtype Letter = Letter Char

instance Input Letter where
  whole s = Letter (chr (below (among [128, 256, 0x180] (s # 0)) s))

parses :: Show a => String -> ReadP a -> IO ()
parses name parser = sweep name (\text -> shown (readP_to_S parser (take 7 text)))

roundTrip :: (Show a, Read a) => a -> Shown
roundTrip x = shown (showsPrec 11 x "", read (show x) `asTypeOf` x)

newtype CommandLine = CommandLine [String]

instance Input CommandLine where
  whole s = CommandLine [among choices (s # k) | k <- [0 .. below 4 s]]
    where
      choices = words "- -- a -v -vq -Vv -o -ofile -L -Ldir -vL -x -xv --ve --ver --verb=1 --out --output= --lib --lib=d --no --no=1 --=1"

options :: [OptDescr String]
options =
  [ Option "v" ["verbose"] (NoArg "v") "talk\nmore", Option "V?" ["version", "ver"] (NoArg "V") "version"
  , Option "o" ["output"] (OptArg show "FILE") "output", Option "L" ["libdir"] (ReqArg id "DIR") ""
  , Option "x" [] (NoArg "x") "one", Option "x" [] (NoArg "y") "other" ]

main :: IO ()
main = do
  sweep "classes" (\(Letter c) -> map ($ c) [isAlpha, isAlphaNum, isControl, isPrint, isSpace, isUpper, isLower, isPunctuation, isSymbol, isMark, isNumber, isSeparator, isHexDigit])
  sweep "cases" (\(Letter c) -> (map ($ c) [toUpper, toLower, toTitle], shown (generalCategory c), digitToInt c))
  sweep "show String" (\letters -> shown (concat [[c, next] | (Letter c, next) <- letters]))
  lazily "showLitChar" (\c -> showLitChar c :: String -> String)
  lazily "show/list" (show :: [Int] -> String)
  lazily "show/String" (show :: String -> String)
  lazily "show/tuple" (show :: (Int, Maybe Int) -> String)
  sweep "lex" (\(Source text) -> shown (lex text))
  sweep "lexLitChar" (\(Source text) -> shown (lexLitChar text, readLitChar text))
  sweep "Lexeme" (\(Source text) -> shown (reads text :: [(Lexeme, String)]))
  sweep "reads Int" (\(Source text) level -> shown (readsPrec (level + 5) text :: [(Int, String)]))
  sweep "reads Double" (\(Source text) level -> shown (readsPrec (level + 5) text :: [(Double, String)]))
  sweep "reads Integer" (\(Source text) -> shown (reads text :: [(Integer, String)], readEither text :: Either String Integer))
  sweep "read Int" (\(Source text) -> (read text :: Int, read text :: Double, readEither text :: Either String Word))
  sweep "reads String" (\(Source text) -> shown (reads ('"' : text ++ "\"") :: [(String, String)]))
  sweep "reads Char" (\(Source text) -> shown (reads text :: [(Char, String)], reads text :: [(String, String)]))
  sweep "reads list" (\(Source text) -> shown (reads ('[' : text ++ "]") :: [([Int], String)]))
  sweep "reads Maybe" (\(Source text) -> shown (reads ("Just " ++ text) :: [(Maybe Int, String)]))
  sweep "reads tuple" (\(Source text) -> shown (reads ("(1," ++ text) :: [((Int, Float), String)], reads text :: [((), String)]))
  sweep "readDec" (\(Source text) -> shown (map ($ text) [readDec, readOct, readHex, readSigned readDec :: ReadS Int]))
  sweep "readFloat" (\(Source text) -> shown (readFloat text :: [(Rational, String)], lexDigits text))
  sweep "round trip" (\x -> roundTrip (x :: (Either Int [Maybe Char], NonEmpty Double, Rational)))
  sweep "round trip wrappers" (\x -> roundTrip (Down x, Identity x, Const x :: Const Int (), Sum x, First (Just x), Compose [Just x]))
  sweep "Version" (\(Source text) -> shown (readP_to_S parseVersion ("1." ++ text)))
  formats "Int" (words "d i x X o b u c v hhx ld s") (0 :: Int)
  formats "Int8" (words "d x u") (0 :: Int8)
  formats "Integer" (words "d x hu") (0 :: Integer)
  formats "Word" (words "d x") (0 :: Word)
  formats "Double" (words "f e g E G F v d") (0 :: Double)
  formats "Float" (words "f g") (0 :: Float)
  formats "String" (words "s v d") ""
  formats "Char" (words "c v d s") 'a'
  sweep "printf stars" (\width precision x -> Shown (printf "%*.*f|%-*d|%%" (width :: Int) (precision :: Int) (x :: Double) width width))
  sweep "printf counts" (\(Source text) -> map Shown [printf text, printf "%d %s" 'a', printf "%" 'a', printf "" 'a'])
  parses "many" (many (satisfy isAlpha))
  parses "munch" ((,) <$> munch isAlpha <*> munch1 isSpace)
  parses "sepBy" (sepBy (satisfy isAlphaNum) (optional (char ' ')))
  parses "endBy" (endBy get (skipMany1 (char 'a')))
  parses "chainl" (chainl (pure <$> get) ((\a b -> "(" ++ a ++ b ++ ")") <$ skipSpaces) "none")
  parses "chainr" (chainr (pure <$> get) ((\a b -> "(" ++ a ++ b ++ ")") <$ skipSpaces) "none")
  parses "manyTill" (manyTill get (char 'b'))
  parses "choice" (choice [string "a", string "aa", count 2 get, "" <$ eof, look])
  parses "biased" (gather (many1 (char 'a') <++ option "" (string "b")) <* skipMany get)
  parses "readS" (readS_to_P lex +++ between get get (readS_to_P lex))
  sweep "getOpt" (\(CommandLine line) -> shown [getOpt order options line | order <- [Permute, RequireOrder, ReturnInOrder show]])
  sweep "usageInfo" (\count -> Shown (usageInfo "Usage" (take count options)))
