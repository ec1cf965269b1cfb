-- | Parsers that try all their alternatives side by side, after Claessen's /Parallel Parsing Processes/.
module Text.ParserCombinators.ReadP
  ( ReadP, get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1
  , skipSpaces, choice, count, between, option, optional, many, many1, skipMany, skipMany1
  , sepBy, sepBy1, endBy, endBy1, chainr, chainl, chainl1, chainr1, manyTill
  , ReadS, readP_to_S, readS_to_P
  ) where

import Control.Monad.Fail
import GHC.Base hiding (many)
import GHC.List
import GHC.Num
import GHC.Unicode

infixr 5 +++, <++

-- | A parser as a function to each possible result and the input after it.
type ReadS a = String -> [(a, String)]

-- | A parser at work.
data Process a
  = Get (Char -> Process a)
  | Look (String -> Process a)
  | Fail
  | Result a (Process a)
  | Final [(a, String)]
    -- ^ All of the results, of which there is at least one.

run :: Process a -> ReadS a
run (Get next) (c : rest) = run (next c) rest
run (Look next) input = run (next input) input
run (Result x others) input = (x, input) : run others input
run (Final results) _ = results
run _ _ = []

final :: [(a, String)] -> Process a
final [] = Fail
final results = Final results

-- | Runs two processes in step.
merge :: Process a -> Process a -> Process a
merge (Result x p) q = Result x (merge p q)
merge p (Result x q) = Result x (merge p q)
merge Fail q = q
merge p Fail = p
merge (Get f) (Get g) = Get (\c -> merge (f c) (g c))
merge (Final xs) (Final ys) = Final (xs ++ ys)
merge (Final xs) q = Look (\input -> Final (xs ++ run q input))
merge p (Final ys) = Look (\input -> Final (run p input ++ ys))
merge (Look f) (Look g) = Look (\input -> merge (f input) (g input))
merge (Look f) q = Look (\input -> merge (f input) q)
merge p (Look g) = Look (\input -> merge p (g input))

-- | Continues from each result of a process.
continue :: Process a -> (a -> Process b) -> Process b
continue (Get next) k = Get (\c -> continue (next c) k)
continue (Look next) k = Look (\input -> continue (next input) k)
continue Fail _ = Fail
continue (Result x others) k = merge (k x) (continue others k)
continue (Final results) k = final [later | (x, rest) <- results, later <- run (k x) rest]

-- | A parser of values of the given type.
newtype ReadP a = ReadP (forall b. (a -> Process b) -> Process b)

start :: ReadP a -> (a -> Process b) -> Process b
start (ReadP parser) k = parser k

process :: ReadP a -> Process a
process p = start p (\x -> Result x Fail)

instance Functor ReadP where
  fmap f p = ReadP (\k -> start p (\x -> k (f x)))

instance Applicative ReadP where
  pure x = ReadP (\k -> k x)
  pf <*> px = pf >>= \f -> fmap f px
  p *> q = p >>= \_ -> q

instance Monad ReadP where
  p >>= f = ReadP (\k -> start p (\x -> start (f x) k))

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

readP_to_S :: ReadP a -> ReadS a
readP_to_S p = run (process p)

readS_to_P :: ReadS a -> ReadP a
readS_to_P parse = ReadP (\k -> Look (\input -> continue (Final (parse input)) k))

-- | The next character.
get :: ReadP Char
get = ReadP Get

-- | The rest of the input, which stays to be read.
look :: ReadP String
look = ReadP Look

pfail :: ReadP a
pfail = ReadP (\_ -> Fail)

eof :: ReadP ()
eof = look >>= \input -> if null input then return () else pfail

-- | The results of both.
(+++) :: ReadP a -> ReadP a -> ReadP a
p +++ q = ReadP (\k -> merge (start p k) (start q k))

-- | The results of the first, and those of the second only if the first has none.
(<++) :: ReadP a -> ReadP a -> ReadP a
p <++ q = ReadP (\k -> Look (\input ->
  let probe !used state rest = case (state, rest) of
        (Get next, c : later) -> probe (used + 1) (next c) later
        (Look next, _) -> probe used (next rest) rest
        (Result _ _, _) -> skip used (continue state k)
        (Final _, _) -> continue state k
        _ -> start q k
  in probe 0 (process p) input))

skip :: Int -> Process a -> Process a
skip 0 after = after
skip n after = Get (\_ -> skip (n - 1) after)

-- | Also gives the characters that were read. The parser must not use 'readS_to_P'.
gather :: ReadP a -> ReadP (String, a)
gather p = ReadP (\k ->
  let watch seen state = case state of
        Get next -> Get (\c -> watch (c : seen) (next c))
        Look next -> Look (\input -> watch seen (next input))
        Fail -> Fail
        Result x others -> merge (k (reverse seen, x)) (watch seen others)
        Final _ -> errorWithoutStackTrace "do not use readS_to_P in gather!"
  in watch [] (process p))

satisfy :: (Char -> Bool) -> ReadP Char
satisfy wanted = ReadP (\k -> Get (\c -> if wanted c then k c else Fail))

char :: Char -> ReadP Char
char c = satisfy (== c)

string :: String -> ReadP String
string expected = ReadP (\k -> Look (\input ->
  if expected `starts` input then skip (length expected) (k expected) else Fail))
  where
    starts :: String -> String -> Bool
    starts [] _ = True
    starts (x : xs) (y : ys) = x == y && starts xs ys
    starts _ [] = False

-- | The longest run of characters that pass a test; for 'munch1' it must not be empty.
munch, munch1 :: (Char -> Bool) -> ReadP String
munch wanted = ReadP (\k -> Look (\input -> let taken = takeWhile wanted input in skip (length taken) (k taken)))
munch1 wanted = liftA2 (:) (satisfy wanted) (munch wanted)

skipSpaces :: ReadP ()
skipSpaces = munch isSpace >> return ()

choice :: [ReadP a] -> ReadP a
choice [] = pfail
choice [p] = p
choice (p : others) = p +++ choice others

count :: Int -> ReadP a -> ReadP [a]
count n p = if n <= 0 then return [] else liftA2 (:) p (count (n - 1) p)

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close p = open *> p <* close

option :: a -> ReadP a -> ReadP a
option x p = p +++ return x

optional :: ReadP a -> ReadP ()
optional p = option () (p >> return ())

-- | Any number of repetitions, or at least one. Each number is a result of its own.
many, many1 :: ReadP a -> ReadP [a]
many p = repeated p []
many1 p = p >>= \x -> repeated p [x]

-- | Gathering in reverse keeps the cost of each further result constant.
repeated :: ReadP a -> [a] -> ReadP [a]
repeated p earlier = return (reverse earlier) +++ (p >>= \x -> repeated p (x : earlier))

skipMany, skipMany1 :: ReadP a -> ReadP ()
skipMany p = return () +++ skipMany1 p
skipMany1 p = p >>= \_ -> skipMany p

sepBy, sepBy1, endBy, endBy1 :: ReadP a -> ReadP sep -> ReadP [a]
sepBy p separator = sepBy1 p separator +++ return []
sepBy1 p separator = p >>= \x -> repeated (separator >> p) [x]
endBy p separator = many (p <* separator)
endBy1 p separator = many1 (p <* separator)

-- | Operands between operators that associate to the right or left, or a default if there are none.
chainr, chainl :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainr p operator x = option x (chainr1 p operator)
chainl p operator x = option x (chainl1 p operator)

chainr1, chainl1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainr1 p operator = p >>= \x -> option x (operator >>= \f -> fmap (f x) (chainr1 p operator))
chainl1 p operator = p >>= more
  where
    more x = option x (operator >>= \f -> p >>= \y -> more (f x y))

-- | Repeats the first parser until the second succeeds.
manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill p end = go []
  where
    go earlier = (end >> return (reverse earlier)) <++ (p >>= \x -> go (x : earlier))
