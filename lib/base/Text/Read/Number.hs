-- | Numeric literals, read straight from a string. Most programs that read at all read only
-- numbers, and this spares them the general parser.
module Text.Read.Number
  ( Number (..), scanNumber, readsWrapping, readsInteger, readsFloating, toFloating,
    numberToInteger, numberToFixed, numberToRational, numberToRangedRational, digitsValue, baseOf,
    digitValue
  ) where

import GHC.Base
import GHC.Float.Class
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Unicode

-- | A numeric literal: digits in a base, or decimal digits with a fraction and an exponent.
data Number = MkNumber Int [Int] | MkDecimal [Int] (Maybe [Int]) (Maybe Integer)
  deriving (Eq, Show)

-- | The value of a literal that has no fraction and no exponent.
numberToInteger :: Number -> Maybe Integer
numberToInteger (MkNumber base digits) = Just (digitsValue (toInteger base) digits)
numberToInteger (MkDecimal whole Nothing Nothing) = Just (digitsValue 10 whole)
numberToInteger _ = Nothing

-- | The whole part and so many digits of the fraction, of a literal that has no exponent.
numberToFixed :: Integer -> Number -> Maybe (Integer, Integer)
numberToFixed places (MkDecimal whole (Just fraction) Nothing) =
  Just (digitsValue 10 whole, digitsValue 10 (take (fromInteger places) (fraction ++ repeat 0)))
numberToFixed _ number = fmap (\whole -> (whole, 0)) (numberToInteger number)

-- | All the digits of a decimal literal, and the power of ten that the last one counts.
scientific :: [Int] -> Maybe [Int] -> Maybe Integer -> ([Int], Integer)
scientific whole fraction power = (whole ++ after, orElse 0 power - toInteger (length after))
  where
    after = orElse [] fraction

orElse :: a -> Maybe a -> a
orElse x Nothing = x
orElse _ (Just x) = x

numberToRational :: Number -> Rational
numberToRational (MkNumber base digits) = digitsValue (toInteger base) digits :% 1
numberToRational (MkDecimal whole fraction power) = case scientific whole fraction power of
  (digits, scale)
    | scale >= 0 -> (digitsValue 10 digits * 10 ^ scale) :% 1
    | otherwise -> digitsValue 10 digits % 10 ^ negate scale

-- | Like 'numberToRational', but quick for an exponent far outside a 'floatRange': too large a
-- number gives nothing, and too small a one gives zero.
numberToRangedRational :: (Int, Int) -> Number -> Maybe Rational
numberToRangedRational (low, high) (MkDecimal whole fraction power@(Just _))
  | null significant || magnitude < toInteger low - 3 = Just 0
  | magnitude > toInteger high + 3 = Nothing
  where
    (digits, scale) = scientific whole fraction power
    significant = dropWhile (== 0) digits
    magnitude = toInteger (length significant) + scale
numberToRangedRational _ number = Just (numberToRational number)

-- | The value of digits in a base. Joining neighbours in rounds keeps long numbers from costing
-- quadratic time.
digitsValue :: Num a => a -> [Int] -> a
digitsValue base digits = rounds base (length digits) (map fromIntegral digits)
  where
    rounds place size values
      | size <= (18 :: Int) = foldl' (\total value -> total * place + value) 0 values
      | otherwise = rounds (place * place) ((size + 1) `quot` 2) (pairs place (if odd size then 0 : values else values))
    pairs place (high : low : rest) = let !both = high * place + low in both : pairs place rest
    pairs _ _ = []

baseOf :: Char -> Maybe Int
baseOf letter
  | letter == 'x' || letter == 'X' = Just 16
  | letter == 'o' || letter == 'O' = Just 8
  | otherwise = Nothing

-- | The value of a hexadecimal digit, and 16 for any other character.
digitValue :: Char -> Int
digitValue c
  | isDigit c = ord c - ord '0'
  | c >= 'a' && c <= 'f' = ord c - ord 'a' + 10
  | c >= 'A' && c <= 'F' = ord c - ord 'A' + 10
  | otherwise = 16

-- | The literal at the start of a string that starts with a digit, its length, and the text after it.
scanNumber :: String -> (Number, Int, String)
scanNumber ('0' : letter : text@(c : _))
  | Just base <- baseOf letter, digitValue c < base = case scanDigits base text of
      (digits, rest) -> (MkNumber base digits, 2 + length digits, rest)
scanNumber text = case scanDigits 10 text of
  (whole, '.' : more@(c : _)) | isDigit c -> case scanDigits 10 more of
    (fraction, rest) -> withPower (MkDecimal whole (Just fraction)) (length whole + 1 + length fraction) rest
  (whole, rest) -> withPower (MkDecimal whole Nothing) (length whole) rest
  where
    withPower make size rest = case scanPower rest of
      Nothing -> (make Nothing, size, rest)
      Just (negative, marks, more) -> case scanDigits 10 more of
        (digits, after) ->
          let power = digitsValue 10 digits
           in (make (Just (if negative then negate power else power)), size + marks + length digits, after)

-- | If an exponent comes next: whether it is negative, the characters before its digits, and the
-- text from those on.
scanPower :: String -> Maybe (Bool, Int, String)
scanPower (e : text) | e == 'e' || e == 'E' = case text of
  c : _ | isDigit c -> Just (False, 1, text)
  sign : digits@(c : _) | isDigit c, sign == '-' || sign == '+' -> Just (sign == '-', 2, digits)
  _ -> Nothing
scanPower _ = Nothing

scanDigits :: Int -> String -> ([Int], String)
scanDigits !base = go []
  where
    go earlier (c : rest) | !digit <- digitValue c, digit < base = go (digit : earlier) rest
    go earlier rest = let !digits = reverse earlier in (digits, rest)

-- | Adds white space, a minus sign and any parentheses to a reader of magnitudes.
readsSigned :: Num a => (String -> Maybe (a, String)) -> String -> [(a, String)]
readsSigned magnitude = open 0
  where
    open !depth text = case dropWhile isSpace text of
      '(' : rest -> open (depth + 1) rest
      '-' : rest -> closing depth negate (magnitude (dropWhile isSpace rest))
      rest -> closing depth id (magnitude rest)
    closing _ _ Nothing = []
    closing depth sign (Just (x, rest)) = close depth (sign x) rest

close :: Int -> a -> String -> [(a, String)]
close 0 x text = [(x, text)]
close depth x text = case dropWhile isSpace text of
  ')' : rest -> close (depth - 1) x rest
  _ -> []

-- | A literal with no fraction and no exponent, given the value of digits in a base.
wholeNumber :: (Int -> [Int] -> a) -> String -> Maybe (a, String)
wholeNumber value text = case text of
  '0' : letter : more@(c : _) | Just base <- baseOf letter, digitValue c < base -> Just (digitsFrom base more)
  c : _ | isDigit c -> case digitsFrom 10 text of
    (_, '.' : next : _) | isDigit next -> Nothing
    (_, rest) | Just _ <- scanPower rest -> Nothing
    found -> Just found
  _ -> Nothing
  where
    digitsFrom base more = case scanDigits base more of (digits, rest) -> (value base digits, rest)
    {-# NOINLINE digitsFrom #-}

-- | For types of a fixed width, whose arithmetic keeps the low bits as @fromInteger@ does.
readsWrapping :: Num a => String -> [(a, String)]
readsWrapping = readsSigned (wholeNumber (\base -> fromIntegral . foldl' (\total digit -> total * base + digit) 0))

readsInteger :: String -> [(Integer, String)]
readsInteger = readsSigned (wholeNumber (digitsValue . toInteger))

readsFloating :: RealFloat a => String -> [(a, String)]
readsFloating = readsSigned $ \text -> case text of
  c : _ | isDigit c -> case scanNumber text of (number, _, rest) -> Just (toFloating number, rest)
  _ -> case span (\c -> isAlphaNum c || c == '_' || c == '\'') text of
    ("NaN", rest) -> Just (0 / 0, rest)
    ("Infinity", rest) -> Just (1 / 0, rest)
    _ -> Nothing

-- | The nearest floating-point number.
toFloating :: forall a. RealFloat a => Number -> a
toFloating number = case numberToRangedRational (floatRange (0 :: a)) number of
  Just ratio -> fromRational ratio
  Nothing -> 1 / 0
